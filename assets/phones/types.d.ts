// What the app sends, for `tsc --checkJs`. The blocks are explained in dicegames/phones/blocks.py.

interface Button {
  name: string;
  text: string;
  action: true | null;
  detail: string;
  pictures: string[];
  tone: "gold" | "ivory" | "dark";
  advised: boolean;
  confirm: string;
}

interface Heading { kind: "Heading"; text: string; detail: string; picture: string | null }
interface Note { kind: "Note"; text: string; detail: string; pictures: string[]; style: string }
interface Shelf { kind: "Shelf"; title: string; items: { picture: string; label: string; count: number }[]; empty: string }
interface Buttons { kind: "Buttons"; buttons: Button[]; layout: string; title: string }
interface Cup {
  kind: "Cup";
  button: Button;
  vessel: string | null;
  faces: string[];
  is_rolling: boolean;
  cheer: "" | "prize" | "top";
  player: string | null;
  scoring: number;
}
interface Result { kind: "Result"; text: string; detail: string; thrower: string | null; prizes: string[]; is_good_news: boolean }
interface Keypad { kind: "Keypad"; button: Button; count: number; erase: string }
interface NameField { kind: "NameField"; label: string; button: Button; value: string }
type ListedSeat = [key: string, name: string, whole_name: string, bird: number, is_taken: boolean];
interface SeatList { kind: "SeatList"; tables: [title: string, seats: ListedSeat[]][]; birds: string[]; nobody: string }
interface Photo { kind: "Photo"; picture: string; hint: string }
type Block = Heading | Note | Result | Shelf | Buttons | Cup | Keypad | NameField | SeatList | Photo;

interface State {
  language: string;
  words: Record<"title" | "reconnecting" | "lost" | "ended" | "held" | "yes" | "cancel", string>;
  theme: string;
  position: string;
  page: string;
  menu: Button | null;
  lit: boolean;
  blocks: Block[];
}

interface Tap {
  button: string;
  position: string;
  energy: number;
  text: string;
}

// The rest is the page's own.

type Trouble = "" | "reconnecting" | "lost" | "ended" | "full";
type Child = Node | string | null;
type Question = { text: string; tap: Tap } | Buttons; // whether to send a tap, or which of some tiles
type Vector = number[];
interface Texture { lit: HTMLCanvasElement; shaded: HTMLCanvasElement }
interface Window { webkitAudioContext?: typeof AudioContext }

/** What the guest has entered, and has not yet sent. */
interface Form {
  name: string;
  finishedName: string; // without the letters that an input method is still composing
  faces: number[];
  openTable: number; // in a folded list of seats, or -1
}

/** What the blocks need of the page. */
interface Controls {
  form: Form;
  unansweredTaps(name: string): number;
  diceAreMoving(): boolean;
  isReady(button: HTMLButtonElement): boolean;
  press(button: HTMLButtonElement, more?: Partial<Tap>): void;
  openTiles(button: HTMLButtonElement): void;
  enterFace(key: HTMLButtonElement, face: number): void;
  eraseFace(): void;
  type(name: string, isComposing: boolean): void;
  unfold(button: HTMLButtonElement, table: number): void;
}
