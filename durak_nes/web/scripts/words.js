// The page's own words. They follow the cartridge's language.

const WORDS = {
  en: {
    game: "Durak", yourMove: "Your move", screen: "The game's screen", close: "Close", undo: "Undo", more: "More",
    mute: "Mute", pad: "On-screen pad", fullScreen: "Full screen", hint: "Hint", log: "Log", title: "Menu",
    up: "Up", down: "Down", left: "Left", right: "Right", pad1: "Pad 1", tapAgain: "{} - tap again to play it",
    about: "Tap a card, a line or a prompt. Keys and gamepads work too. The game is saved in this browser.",
    download: "Download the save", load: "Load a save", loaded: "Loaded {}.",
    newerSave: "{} is from a newer version of Durak. Nothing has changed.",
    notASave: "{} is not a Durak save. Nothing has changed.",
    refusesToStore: "This browser refuses to store the game. Download the save before you leave.",
    unreadable: "The save in this browser could not be read. It is set aside, and the game starts afresh.",
    otherTab: "The game has gone on in another tab. Press any button to take it up here.",
    mapGamepad: "Map a gamepad", pressOnGamepad: "Press {} on the gamepad", mapped: "The gamepad is mapped.",
    friends: "Play with friends", room: "Room", say: "Say", yourName: "Your name", makeRoom: "Make a room",
    orCode: "Or a friend's code", join: "Sit down", invited: "Room {} awaits you", backTo: "Back to {}",
    startMatch: "Start", nextGame: "Next game", playAgain: "Play again", awaited: "{} will start the game.",
    link: "The room's link", copy: "Copy", copied: "Copied", invitation: "Come and play Durak!",
    table: "The table", you: "You", face: "Face", language: "Language", stepOut: "Step out", giveUp: "Give up the seat",
    sure: "Are you sure?", free: "Turn out", host: "host", yourself: "you", away: "away", computer: "computer",
    open: "free, or a computer", stoodIn: "a computer stands in", losses: "lost {}",
    fill: "Computers", clock: "Clock", clock_true: "a minute", clock_false: "off",
    partner: "your partner", sitHere: "Sit here", countdown: "{}: {} s", says: "{}: {}",
    standingIn: "A computer is playing for you. Tap to come back.", reconnecting: "Reconnecting…",
    errors: {
      unreachable: "The server doesn't answer.", code: "No room has that code.", digits: "A code has eight digits.",
      guessing: "Too many wrong codes. Try again in a minute.", rate: "Too much at once. Try again later.",
      crowded: "The server is full.", full: "Every seat is taken.", playing: "The match has begun. Wait until it is over.",
      token: "You no longer have a seat in this room.", freed: "You no longer have a seat in this room.",
      replaced: "Your seat is open in another tab.", host: "Only the host can do that.",
      seats: "Someone sits at a seat that this table lacks.", settings: "That deck is too small for so many players.",
      character: "That face is taken.", chatter: "Give the others time to read.",
      disk: "The server could not store that: its disk may be full. Nothing has changed.",
      version: "The server has another version of the game. Reload the page.",
    },
  },
  ru: {
    game: "Дурак", yourMove: "Ваш ход", screen: "Экран игры", close: "Закрыть", undo: "Отменить", more: "Ещё",
    mute: "Без звука", pad: "Пульт на экране", fullScreen: "Во весь экран", hint: "Совет", log: "Ходы", title: "Меню",
    up: "Вверх", down: "Вниз", left: "Влево", right: "Вправо", pad1: "Пульт 1", tapAgain: "{} - коснитесь ещё раз",
    about: "Коснитесь карты, строки или подсказки. Работают и клавиши, и геймпад. Игра сохраняется в этом браузере.",
    download: "Скачать сохранение", load: "Загрузить сохранение", loaded: "Загружено: {}.",
    newerSave: "Файл {} записан более новой версией игры. Ничего не изменилось.",
    notASave: "Файл {} - не сохранение «Дурака». Ничего не изменилось.",
    refusesToStore: "Браузер не даёт сохранить игру. Скачайте сохранение, прежде чем уйти.",
    unreadable: "Сохранение в этом браузере не читается. Оно отложено, игра начнётся заново.",
    otherTab: "Игра продолжилась в другой вкладке. Нажмите любую кнопку, чтобы играть здесь.",
    mapGamepad: "Настроить геймпад", pressOnGamepad: "Нажмите на геймпаде: {}", mapped: "Геймпад настроен.",
    friends: "Игра с друзьями", room: "Комната", say: "Сказать", yourName: "Ваше имя", makeRoom: "Создать комнату",
    orCode: "Или код друга", join: "Сесть за стол", invited: "Вас ждут в комнате {}", backTo: "Вернуться в {}",
    startMatch: "Начать", nextGame: "Следующая партия", playAgain: "Сыграть ещё", awaited: "Игру начнёт {}.",
    link: "Ссылка на комнату", copy: "Копировать", copied: "Скопировано", invitation: "Сыграем в дурака?",
    table: "Стол", you: "Вы", face: "Персонаж", language: "Язык", stepOut: "Отойти", giveUp: "Освободить место",
    sure: "Точно?", free: "Высадить", host: "ведёт игру", yourself: "вы", away: "нет на месте", computer: "компьютер",
    open: "свободно или компьютер", stoodIn: "подменяет компьютер", losses: "поражений: {}",
    fill: "Компьютеры", clock: "Время на ход", clock_true: "минута", clock_false: "без ограничения",
    partner: "ваш напарник", sitHere: "Пересесть", countdown: "{}: {} с", says: "{}: {}",
    standingIn: "За вас играет компьютер. Коснитесь экрана, чтобы вернуться.", reconnecting: "Восстанавливаем связь…",
    errors: {
      unreachable: "Сервер не отвечает.", code: "Комнаты с таким кодом нет.", digits: "В коде восемь цифр.",
      guessing: "Слишком много неверных кодов. Попробуйте через минуту.", rate: "Слишком часто. Попробуйте позже.",
      crowded: "Сервер заполнен.", full: "Все места заняты.", playing: "Матч уже идёт. Дождитесь его конца.",
      token: "У вас больше нет места в этой комнате.", freed: "У вас больше нет места в этой комнате.",
      replaced: "Ваше место открыто в другой вкладке.", host: "Это может только тот, кто ведёт игру.",
      seats: "За таким столом кому-то не хватит места.", settings: "Этой колоды на всех не хватит.",
      character: "Этот персонаж занят.", chatter: "Дайте остальным дочитать.",
      disk: "Сервер не смог это записать: возможно, диск заполнен. Ничего не изменилось.",
      version: "На сервере другая версия игры. Обновите страницу.",
    },
  },
};

const cartridge = JSON.parse(document.getElementById("cartridge").textContent);
const byId = (id) => document.getElementById(id);
const LANGUAGES = Object.keys(cartridge.languages);
const browsersLanguage = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => LANGUAGES.includes(code));
let language = browsersLanguage ?? LANGUAGES[0];

const word = (key, ...blanks) => WORDS[language][key].replace(/\{\}/g, () => blanks.shift());
const cartridgeText = (key) => cartridge.languages[language].texts[key];

function speak(code) {
  language = document.documentElement.lang = code;
  for (const element of document.querySelectorAll("[data-word]")) element.textContent = word(element.dataset.word);
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", (element.title = word(element.dataset.label)));
  }
}

function made(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// For what is set on every frame
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
