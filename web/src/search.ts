import { Board } from "./board";
import { element, html, part, say } from "./dom";
import { ask, Errand, type Opened, type Searched } from "./engine";
import { Graph } from "./graph";
import { Transport } from "./transport";
import type { View } from "./view";

const mostListed = 18;
const containers: Record<string, string> = { bfs: "Queue", dfs: "Stack", astar: "Priority queue" };

export class Search implements View {
  private readonly algorithm = element("algorithm", HTMLSelectElement);
  private readonly status = part("search-status");
  private readonly result = part("search-result");
  private readonly caption = part("search-caption");
  private readonly board = new Board(part("search-board"));
  private readonly errand = new Errand();
  private readonly transport = new Transport(
    part("search-controls"),
    "Visit",
    this.caption,
    (done) => {
      if (this.shown) this.show(Number(done), ...this.shown);
    },
  );
  private shown?: [Opened, Searched, Graph];

  enter(opened: Opened): void {
    this.algorithm.onchange = () => this.enter(opened);
    this.leave();
    this.result.inert = true; // it still shows the last search
    this.errand.run(
      "search",
      { puzzle: opened.puzzle, algorithm: this.algorithm.value },
      (searched) => {
        const graph = new Graph(searched, [opened.start.letters, opened.goal.letters]);
        part("graph").replaceChildren(graph.picture);
        this.shown = [opened, searched, graph];
        this.result.hidden = this.result.inert = false;
        say(this.status, "");
        this.transport.load(BigInt(searched.visits));
      },
      (message) => {
        this.result.hidden = true;
        say(this.status, message, "bad");
      },
    );
  }

  leave(): void {
    this.errand.cancel();
    this.transport.play(false);
  }

  private show(done: number, { puzzle, start }: Opened, searched: Searched, graph: Graph): void {
    const { nodes, stays, path, visits } = searched;
    const waiting = stays.filter(([, first, last]) => first <= done && done <= last);
    graph.show(done, new Set(waiting.map(([node]) => node)));

    const name = containers[this.algorithm.value];
    part("frontier-name").textContent = `${name}: ${waiting.length} waiting, next first`;
    const items = waiting.slice(0, mostListed).map(([index]) => {
      const { letters = "", visit } = nodes[index] ?? {};
      return html("li", {}, (visit ?? Infinity) <= done ? html("s", {}, letters) : letters);
    });
    if (waiting.length > mostListed) items.push(html("li", {}, "…"));
    part("frontier").replaceChildren(...items);

    const from = nodes.find(({ visit }) => visit === done)?.letters;
    this.board.show(from ? ask("scene", { puzzle: { ...puzzle, from } }) : start);
    const text = done > 0 ? `Visit ${done} of ${visits}: ${from}.` : "Only the start is waiting.";
    if (done < visits) say(this.caption, text);
    else if (path.length === 0) say(this.caption, `${text} The goal cannot be reached.`, "bad");
    else say(this.caption, `${text} Found a solution of length ${path.length - 1}.`, "good");
  }
}
