// The page's own words. They follow the cartridge's language. The Ukrainian and Polish are model-translated.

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
  uk: {
    game: "Дурень", yourMove: "Ваш хід", screen: "Екран гри", close: "Закрити", undo: "Скасувати", more: "Ще",
    mute: "Без звуку", pad: "Пульт на екрані", fullScreen: "На весь екран", hint: "Порада", log: "Ходи", title: "Меню",
    up: "Угору", down: "Униз", left: "Ліворуч", right: "Праворуч", pad1: "Пульт 1", tapAgain: "{} - торкніться ще раз",
    about: "Торкніться карти, рядка чи підказки. Клавіші й ґеймпади теж працюють. Гра зберігається в цьому браузері.",
    download: "Завантажити збереження", load: "Відкрити збереження", loaded: "Відкрито {}.",
    newerSave: "{} - з новішої версії гри. Нічого не змінилося.",
    notASave: "{} - не збереження цієї гри. Нічого не змінилося.",
    refusesToStore: "Браузер не хоче зберігати гру. Завантажте збереження, перш ніж піти.",
    unreadable: "Збереження в цьому браузері не читається. Його відкладено, а гра починається наново.",
    otherTab: "Гра триває в іншій вкладці. Натисніть будь-яку кнопку, щоб грати тут.",
    mapGamepad: "Налаштувати ґеймпад", pressOnGamepad: "Натисніть {} на ґеймпаді", mapped: "Ґеймпад налаштовано.",
    friends: "Грати з друзями", room: "Кімната", say: "Сказати", yourName: "Ваше ім'я", makeRoom: "Створити кімнату",
    orCode: "Або код від друга", join: "Сісти", invited: "Кімната {} чекає на вас", backTo: "Назад до {}",
    startMatch: "Почати", nextGame: "Наступна партія", playAgain: "Ще раз", awaited: "Гру почне {}.",
    link: "Посилання на кімнату", copy: "Копіювати", copied: "Скопійовано", invitation: "Гайда грати в дурня!",
    table: "Стіл", you: "Ви", face: "Обличчя", language: "Мова", stepOut: "Відійти", giveUp: "Звільнити місце",
    sure: "Точно?", free: "Вигнати", host: "господар", yourself: "ви", away: "немає", computer: "комп'ютер",
    open: "вільно або комп'ютер", stoodIn: "заміняє комп'ютер", losses: "поразок: {}",
    fill: "Комп'ютери", clock: "Годинник", clock_true: "хвилина", clock_false: "вимкнено",
    partner: "у парі з вами", sitHere: "Сісти тут", countdown: "{}: {} с", says: "{}: {}",
    standingIn: "За вас грає комп'ютер. Торкніться, щоб повернутися.", reconnecting: "З'єднуємося знову…",
    errors: {
      unreachable: "Сервер не відповідає.", code: "Кімнати з таким кодом немає.", digits: "У коді вісім цифр.",
      guessing: "Забагато хибних кодів. Спробуйте за хвилину.", rate: "Забагато одразу. Спробуйте пізніше.",
      crowded: "Сервер заповнений.", full: "Усі місця зайняті.", playing: "Матч уже триває. Дочекайтеся кінця.",
      token: "У вас більше немає місця в цій кімнаті.", freed: "У вас більше немає місця в цій кімнаті.",
      replaced: "Ваше місце відкрите в іншій вкладці.", host: "Це може лише господар.",
      seats: "Хтось сидить на місці, якого за таким столом немає.", settings: "Колода замала для стількох гравців.",
      character: "Це обличчя вже зайняте.", chatter: "Дайте іншим час прочитати.",
      disk: "Сервер не зміг це зберегти: мабуть, повний диск. Нічого не змінилося.",
      version: "На сервері інша версія гри. Оновіть сторінку.",
    },
  },
  pl: {
    game: "Dureń", yourMove: "Twój ruch", screen: "Ekran gry", close: "Zamknij", undo: "Cofnij", more: "Więcej",
    mute: "Wycisz", pad: "Pad na ekranie", fullScreen: "Pełny ekran", hint: "Rada", log: "Ruchy", title: "Menu",
    up: "Góra", down: "Dół", left: "Lewo", right: "Prawo", pad1: "Pad 1", tapAgain: "{} - dotknij znów, by zagrać",
    about: "Dotknij karty, wiersza lub podpowiedzi. Klawisze i pady też działają. Gra zapisuje się w tej przeglądarce.",
    download: "Pobierz zapis", load: "Wczytaj zapis", loaded: "Wczytano {}.",
    newerSave: "{} pochodzi z nowszej wersji gry. Nic się nie zmieniło.",
    notASave: "{} nie jest zapisem tej gry. Nic się nie zmieniło.",
    refusesToStore: "Przeglądarka nie chce zapisać gry. Pobierz zapis przed wyjściem.",
    unreadable: "Nie da się odczytać zapisu w tej przeglądarce. Odłożono go, a gra zaczyna się od nowa.",
    otherTab: "Gra toczy się w innej karcie. Naciśnij dowolny przycisk, by grać tutaj.",
    mapGamepad: "Ustaw pad", pressOnGamepad: "Naciśnij {} na padzie", mapped: "Pad jest ustawiony.",
    friends: "Graj ze znajomymi", room: "Pokój", say: "Powiedz", yourName: "Twoje imię", makeRoom: "Załóż pokój",
    orCode: "Albo kod od znajomego", join: "Usiądź", invited: "Pokój {} czeka na ciebie", backTo: "Wróć do {}",
    startMatch: "Zacznij", nextGame: "Następna partia", playAgain: "Jeszcze raz", awaited: "Grę zacznie {}.",
    link: "Link do pokoju", copy: "Kopiuj", copied: "Skopiowano", invitation: "Chodź zagrać w durnia!",
    table: "Stół", you: "Ty", face: "Twarz", language: "Język", stepOut: "Odejdź", giveUp: "Zwolnij miejsce",
    sure: "Na pewno?", free: "Wyproś", host: "gospodarz", yourself: "ty", away: "brak", computer: "komputer",
    open: "wolne lub komputer", stoodIn: "zastępuje komputer", losses: "porażki: {}",
    fill: "Komputery", clock: "Zegar", clock_true: "minuta", clock_false: "wyłączony",
    partner: "w parze z tobą", sitHere: "Usiądź tu", countdown: "{}: {} s", says: "{}: {}",
    standingIn: "Gra za ciebie komputer. Dotknij, by wrócić.", reconnecting: "Ponowne łączenie…",
    errors: {
      unreachable: "Serwer nie odpowiada.", code: "Nie ma pokoju o tym kodzie.", digits: "Kod ma osiem cyfr.",
      guessing: "Za dużo złych kodów. Spróbuj za minutę.", rate: "Za dużo naraz. Spróbuj później.",
      crowded: "Serwer jest pełny.", full: "Wszystkie miejsca są zajęte.", playing: "Mecz już trwa. Poczekaj do końca.",
      token: "Nie masz już miejsca w tym pokoju.", freed: "Nie masz już miejsca w tym pokoju.",
      replaced: "Twoje miejsce jest otwarte w innej karcie.", host: "To może tylko gospodarz.",
      seats: "Ktoś siedzi na miejscu, którego przy takim stole nie ma.", settings: "Talia jest za mała dla tylu graczy.",
      character: "Ta twarz jest zajęta.", chatter: "Daj innym czas na przeczytanie.",
      disk: "Serwer nie zdołał tego zapisać: może brak miejsca na dysku. Nic się nie zmieniło.",
      version: "Serwer ma inną wersję gry. Odśwież stronę.",
    },
  },
};

const cartridge = JSON.parse(document.getElementById("cartridge").textContent);
const byId = (id) => document.getElementById(id);
let LANGUAGES = Object.keys(cartridge.languages);
const browsersLanguage = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => LANGUAGES.includes(code));
let language = browsersLanguage ?? LANGUAGES[0];

const words = () => WORDS[language] ?? WORDS.en;
const word = (key, ...blanks) => words()[key].replace(/\{\}/g, () => blanks.shift());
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
