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
interface Cup { kind: "Cup"; button: Button; vessel: string | null }
interface Keypad { kind: "Keypad"; button: Button; count: number; erase: string }
interface NameField { kind: "NameField"; label: string }
interface BirdPicker { kind: "BirdPicker"; title: string; birds: Button[] }
interface Photo { kind: "Photo"; picture: string; hint: string }
type Block = Heading | Note | Shelf | Buttons | Cup | Keypad | NameField | BirdPicker | Photo;

interface State {
  language: string;
  words: { title: string; reconnecting: string; lost: string; yes: string; cancel: string };
  theme: string;
  position: string;
  menu: Button | null;
  lit: boolean;
  blocks: Block[];
}

interface Tap {
  button: string;
  position: string;
  energy: number;
  text: string;
  bird: string;
}

/** What the blocks need of the page. */
interface Controls {
  press(button: Button, more?: { energy?: number; text?: string }): void;
  form: { name: string; bird: string };
}
