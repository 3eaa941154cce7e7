// Under `durak-nes play --watch`: each new ROM takes the old one's place, in the same game.

const RETRY_MILLISECONDS = 1000;
const MOST_BOOT_FRAMES = 120;

async function watchBuilds() {
  for (let number = -1; ; ) {
    try {
      const news = await (await fetch(`builds?after=${number}`)).json();
      number = news.number;
      if (news.cartridge && news.cartridge.rom !== cartridge.rom) swapCartridge(news.cartridge);
      if (news.fault) tell(news.fault);
      else dismiss();
    } catch {
      number = -1;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
  }
}

function swapCartridge(facts) {
  const game = peek("which_game"), ram = battery();
  const wasPlaying = isOn("table") && cartridge.dealers[peek("dealer")] === "local" && cartridge.games[game] !== "trial";
  Object.assign(cartridge, facts);
  LANGUAGES = Object.keys(cartridge.languages);
  if (!LANGUAGES.includes(language)) speak(LANGUAGES[0]);
  powerOn(ram);
  if (!wasPlaying) return;
  for (let frame = 0; frame < MOST_BOOT_FRAMES && !peek("screen", 1); frame++) nes.frame();
  samples = [];
  poke("request_value", game);
  call("resume");
}
