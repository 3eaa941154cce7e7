// The shapes of what the page is given: the build's facts (web/facts.py) and a room's messages (docs/formats.md).

type Button = "A" | "B" | "SELECT" | "START" | "UP" | "DOWN" | "LEFT" | "RIGHT";
type Choice = string | number | boolean;
type Rules = Record<string, Choice>;
// The values to write into the mailbox, by field
type Snapshot = Record<string, number | boolean | (number | boolean)[]>;

interface Slot {
  at: number;
  version: number;
  checkAt: number;
  holdsGame: boolean;
  // The start and the end of some of its fields, within the slot
  fields: Record<string, [number, number]>;
}

interface CartridgeLanguage {
  name: string;
  glyphs: Record<string, string>;
  texts: Record<string, string>;
  // By character: 0 for he, and 1 for she
  genders: Record<string, number>;
  // By character, then by occasion
  phrases: Record<string, string[][]>;
  firstSave: string;
}

interface Facts {
  rom: string;
  title: string;
  // Tells this cartridge's save from others on the same origin. It is empty for the stock game.
  saveName: string;
  colours: number[];
  addresses: Record<string, number>;
  // Each screen's address and bank
  screens: Record<string, number[]>;
  // What a deal's code is made of. `daily` has the symbols after the check, by who has the first seat.
  code: { alphabet: string; symbols: number; checkStart: number; daily: Record<string, number[]>; rivals: string[] };
  faces: Record<string, string>;
  languages: Record<string, CartridgeLanguage>;
  magic: string;
  version: number;
  slots: Slot[];
  savedSpans: [number, number][];
  recordBytes: number;
  cards: string[];
  options: Record<string, Choice[]>;
  /** Each option's byte and shift, among the bytes of the rules */
  optionFields: Record<string, number[]>;
  ruleBytes: number;
  decks: Record<string, string[]>;
  places: Record<string, number>;
  mostEvents: number;
  presets: Record<string, Rules>;
  // Every deck, number of players and teams option that go together
  seatings: Rules[];
  phases: string[];
  events: string[];
  transferBars: string[];
  characters: string[];
  calls: string[];
  requests: string[];
  dealers: string[];
  rights: string[];
  nameWidth: number;
  // By the number of seats, the letters that a plate across the table is sure to show
  plateWidths: number[];
  games: string[];
  mostPhrases: number;
  choices: Record<string, Choice[]>;
  protocol: number;
  codeDigits: number;
  nameLetters: number;
  site: {
    server: string | null;
    isServed: boolean;
    address: string | null;
    isInstallable: boolean;
    isWatched: boolean;
  };
}

type Fate = "first" | "safe" | "draw" | "durak";

interface DailyResult {
  date: string;
  fate: Fate;
  wasHelped: boolean;
  streak: number;
  hardsFate?: Fate;
}

interface GameEvent {
  event: string;
  seat: number;
  card: string | null;
}

interface GameRecord {
  rules: Rules;
  deck: string[];
  leader?: number;
  moves: string[];
}

interface View {
  rules: Rules;
  // Null for a watcher
  seat: number | null;
  phase: string;
  legal: string[];
  hand: string[];
  counts: number[];
  out: number[];
  trump: string;
  talon: number;
  discard: string[];
  known: string[][];
  attacks: string[];
  covers: string[];
  attacker: number;
  defender: number;
  idle: number;
  place?: number;
  history: [number, string][];
}

interface Player {
  // Null for a computer
  name: string | null;
  character: string;
}

interface RoomSeat extends Player {
  present: boolean;
  stood_in: boolean;
  time_left: number | null;
}

interface TallyLine extends Player {
  games: number;
  duraks: number;
  epaulettes: number;
}

interface Watcher {
  id: number;
  name: string;
}

interface RoomMessage {
  type: "room";
  seats: RoomSeat[];
  watchers: Watcher[];
  barred: number;
  tally: TallyLine[];
  host: number;
  owner: number | null;
  anyone_may_start: boolean;
  fills: string[];
  losses: number[];
  stage: "lobby" | "playing" | "between" | "finished";
  rules: Rules;
  match: number;
  [setting: string]: unknown;
}

interface StateMessage {
  type: "state";
  turn: number;
  mover: number | null;
  view: View;
  events: GameEvent[];
  time_left: number | null;
  later_covers: string[][];
  transfer_bar: string;
  places: number[];
  bout_places: number[];
}

interface OverMessage {
  type: "over";
  durak_seat: number | null;
  epaulettes: number;
  losses: number[];
  match_over: boolean;
  players: Player[];
  record: GameRecord;
}

interface Refusal {
  reason: string;
  message?: string;
}

type ServerMessage =
  | RoomMessage
  | StateMessage
  | OverMessage
  | { type: "welcome"; seat: number | null; token: string | null; watcher?: number; version: number }
  | { type: "seat"; seat: number; token?: string }
  | { type: "say"; seat: number | null; watcher?: number; phrase: number }
  | { type: "pong" }
  | ({ type: "error" } & Refusal);

// A state, with the room as it was then. A game's last state gets its ending a moment later.
interface Moment {
  state: StateMessage;
  room: RoomMessage;
  ending?: OverMessage;
}

interface Emulator {
  cpu: { mem: Uint8Array };
  ppu: {
    clipToTvSize: boolean;
    palTable: { curTable: Uint32Array; currentEmph: number; makeTables(): void; setEmphasis(bits: number): void };
  };
  loadROM(rom: Uint8Array): void;
  frame(): void;
  buttonDown(pad: number, button: number): void;
  buttonUp(pad: number, button: number): void;
}

declare const jsnes: {
  NES: new (options: {
    sampleRate?: number;
    emulateSound?: boolean;
    onFrame(buffer: Uint32Array): void;
    onAudioSample(left: number, right: number): void;
    onBatteryRamWrite(address: number): void;
  }) => Emulator;
};

// Only Safari has these.
interface Navigator {
  audioSession?: { type: string };
  standalone?: boolean;
}
