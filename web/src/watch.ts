import { part, say } from "./dom";
import { Errand, type Opened } from "./engine";
import { Film } from "./film";
import type { View } from "./view";

export class Watch implements View {
  private readonly status = part("watch-status");
  private readonly stage = part("watch-film");
  private readonly film = new Film(this.stage, "watch");
  private readonly errand = new Errand();

  enter({ puzzle }: Opened): void {
    this.stage.hidden = true;
    say(this.status, "Looking for a shortest solution…");
    this.errand.run(
      "findMoves",
      { puzzle },
      ({ moves }) => {
        say(this.status, "");
        this.stage.hidden = false;
        this.film.load(puzzle, moves, "Solved.", true);
      },
      (message) => say(this.status, message, "bad"),
    );
  }

  leave(): void {
    this.errand.cancel();
    this.film.pause();
  }
}
