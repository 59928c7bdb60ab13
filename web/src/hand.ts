// Turns drags, taps and keys on a board into attempts to move.
import type { Board } from "./board";
import { html, pegLetter, set } from "./dom";
import type { Scene } from "./engine";

const dragThreshold = 6;

interface Listener {
  attempt(from: number, to: number): void;
  tell(message: string, tone?: "bad"): void;
}

export class Hand {
  private readonly pegs = html("div", { class: "pegs", role: "group", "aria-label": "Pegs" });
  private buttons: HTMLButtonElement[] = [];
  private scene?: Scene;
  private held?: number;
  private press?: { peg: number; x: number; y: number };
  private dragged = false;

  constructor(
    private readonly board: Board,
    private readonly listener: Listener,
  ) {
    board.frame.append(this.pegs);
    this.pegs.onpointermove = (event) => this.drag(event);
    this.pegs.onpointerup = (event) => this.drop(this.board.pegUnder(event));
    this.pegs.onpointercancel = () => this.drop(undefined);
  }

  /** Lets go of any disc. */
  show(scene: Scene, duration: number): void {
    this.scene = scene;
    this.held = undefined;
    this.board.show(scene, duration);
    if (this.buttons.length !== scene.stacks.length) {
      this.buttons = scene.stacks.map((_, peg) => this.button(peg));
      this.pegs.replaceChildren(...this.buttons);
    }
    this.buttons.forEach((button, peg) => {
      const discs = scene.stacks[peg]?.map((disc) => disc + 1).join(", ");
      const label = `Peg ${pegLetter(peg)}: ${discs ? `from the top, discs ${discs}` : "empty"}`;
      set(button, { "aria-label": label, "aria-pressed": "false", class: "" });
    });
  }

  pointAt(pegs: number[]): void {
    for (const peg of pegs) this.buttons[peg]?.classList.add("hinted");
  }

  /** Returns whether the key meant something here. */
  key(key: string): boolean {
    const named = this.buttons.findIndex(
      (_, peg) => key.toUpperCase() === pegLetter(peg) || key === String(peg + 1),
    );
    const step = { ArrowLeft: this.buttons.length - 1, ArrowRight: 1 }[key];
    if (named >= 0) {
      this.buttons[named]?.focus();
      this.choose(named);
    } else if (step) {
      const focused = this.buttons.findIndex((button) => button === document.activeElement);
      this.buttons[focused < 0 ? 0 : (focused + step) % this.buttons.length]?.focus();
    } else if (key === "Escape" && this.held !== undefined) {
      this.choose(this.held);
    } else {
      return false;
    }
    return true;
  }

  private button(peg: number): HTMLButtonElement {
    const button = html("button", { type: "button" });
    // A drag ends in a click too, which a key's click is told from by its count.
    button.onclick = ({ detail }) => {
      if (!this.dragged || detail === 0) this.choose(peg);
    };
    button.onfocus = () => {
      const disc = this.top(this.held);
      if (disc !== undefined) this.board.lift(disc, peg);
    };
    button.onpointerdown = (event) => {
      if (event.button !== 0) return;
      this.press = { peg, x: event.clientX, y: event.clientY };
      this.dragged = false;
      button.setPointerCapture(event.pointerId);
    };
    return button;
  }

  private top(peg?: number): number | undefined {
    return peg === undefined ? undefined : this.scene?.stacks[peg]?.[0];
  }

  private choose(peg: number): void {
    const disc = this.top(peg);
    if (this.held !== undefined) {
      this.putDown(this.held, peg);
    } else if (disc === undefined) {
      this.listener.tell(`Peg ${pegLetter(peg)} is empty.`, "bad");
    } else {
      this.held = peg;
      this.board.lift(disc, peg);
      this.buttons[peg]?.setAttribute("aria-pressed", "true");
      this.listener.tell(`Disc ${disc + 1} from ${pegLetter(peg)} to …`);
    }
  }

  private putDown(from: number, to: number): void {
    if (from !== to) return this.listener.attempt(from, to);
    if (this.scene) this.show(this.scene, 150);
    this.listener.tell("Put back.");
  }

  private drag(event: PointerEvent): void {
    if (!this.press || (this.held ?? this.press.peg) !== this.press.peg) return;
    const disc = this.top(this.press.peg);
    if (disc === undefined) return;
    const distance = Math.hypot(event.clientX - this.press.x, event.clientY - this.press.y);
    this.dragged ||= distance > dragThreshold;
    if (this.dragged) this.board.drag(disc, event);
  }

  private drop(peg?: number): void {
    if (this.press && this.dragged) this.putDown(this.press.peg, peg ?? this.press.peg);
    this.press = undefined;
  }
}
