// Draws a search's state graph as it stands after some number of visits.
import { set, svg } from "./dom";
import type { Searched } from "./engine";

const size = 600;

export class Graph {
  readonly picture = svg("svg", { role: "img", "aria-label": "The graph of all states" });
  private readonly circles: SVGGElement[];
  private readonly path: SVGPathElement;
  private readonly radius: number;

  constructor(
    private readonly searched: Searched,
    ends: [start: string, goal: string],
  ) {
    const { nodes, edges, path, height, spacing } = searched;
    this.radius = Math.min(spacing * size * 0.38, 30);
    const margin = this.radius + 26;
    set(this.picture, {
      viewBox: [-margin, -margin, size + 2 * margin, height * size + 2 * margin].join(" "),
      style: `--line: ${Math.max(this.radius / 12, 0.6)}`,
    });
    const moves = edges.map(([from, to, oneWay]) => this.line(from, to, oneWay));
    const steps = path.slice(1).map((to, i) => this.line(path[i] ?? to, to, false));
    this.path = svg("path", { class: "found", d: steps.join("") });
    this.circles = nodes.map(({ letters, x, y, fill, visit }) => {
      const group = svg("g", { transform: `translate(${x * size} ${y * size})` });
      const ink = 3 * (visit ?? 0) <= searched.visits ? "#fff" : "#000";
      group.style.cssText = `--visited: ${fill}; --ink: ${ink}`;
      group.append(svg("circle", { r: this.radius }));
      const fontSize = Math.min((this.radius * 2.3) / letters.length, 20);
      if (fontSize >= 8) group.append(svg("text", { "font-size": fontSize }, letters));
      if (ends.includes(letters)) {
        const below = (this.radius + 14) * (y > height * 0.6 ? 1 : -1);
        group.append(
          svg("text", { class: "end", y: below }, letters === ends[0] ? "start" : "goal"),
        );
      }
      return group;
    });
    this.picture.append(
      svg("path", { class: "moves", d: moves.join("") }),
      this.path,
      ...this.circles,
    );
  }

  show(done: number, waiting: Set<number>): void {
    this.path.style.display = done === this.searched.visits ? "" : "none";
    this.circles.forEach(({ classList }, index) => {
      const visit = this.searched.nodes[index]?.visit ?? Infinity;
      classList.toggle("visited", visit <= done);
      classList.toggle("current", visit === done);
      classList.toggle("waiting", visit > done && waiting.has(index));
    });
  }

  private line(from: number, to: number, oneWay: boolean): string {
    const [a, b] = [this.searched.nodes[from], this.searched.nodes[to]];
    if (!a || !b) return "";
    const scale = this.radius / Math.hypot(b.x - a.x, b.y - a.y);
    const [dx, dy] = [(b.x - a.x) * scale, (b.y - a.y) * scale];
    const tip = `${b.x * size - dx} ${b.y * size - dy}`;
    const barb = (side: number) => `M${tip}l${side * dy - 0.4 * dx} ${-side * dx - 0.4 * dy}`;
    return `M${a.x * size} ${a.y * size}L${tip}${oneWay ? barb(0.2) + barb(-0.2) : ""}`;
  }
}
