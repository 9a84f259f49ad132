import cytoscape from "cytoscape";
import type { EntityType } from "../api/operations.generated.js";
import type { Star } from "./Neighbourhood.js";
import { rings } from "./rings.js";

export interface Graph {
  show(stars: readonly Star[], tie: (facts: readonly { type: string }[]) => string): void;
  fit(): void;
  destroy(): void;
}

interface Handlers {
  readonly onEntity: (id: string) => void;
  readonly onTie: (from: string, to: string) => void;
}

/** So that colour is not all that tells types apart. */
const SHAPES: Partial<Record<EntityType, string>> = {
  PERSON: "ellipse",
  ORGANIZATION: "round-rectangle",
  GPE: "diamond",
  LOCATION: "triangle",
  FACILITY: "pentagon",
};

/** A graph that would have to be smaller is shown in part, around the entity that was expanded last. */
const READABLE = 0.65;

export function drawGraph(container: HTMLElement, { onEntity, onTie }: Handlers): Graph {
  const graph = cytoscape({ container, style: styleOf(container), minZoom: 0.2, maxZoom: 2, autounselectify: true });
  graph.on("tap", "node", ({ target }: cytoscape.EventObjectNode) => onEntity(target.id()));
  graph.on("tap", "edge", ({ target }: cytoscape.EventObjectEdge) => onTie(target.source().id(), target.target().id()));
  graph.on("mouseover mouseout", "node, edge", ({ type }) =>
    container.classList.toggle("pointing", type === "mouseover"),
  );
  const scheme = matchMedia("(prefers-color-scheme: dark)");
  scheme.onchange = () => graph.style(styleOf(container));
  function fit(): void {
    graph.fit(undefined, 24);
    if (graph.zoom() > 1.15) graph.zoom(1.15).center();
  }

  return {
    fit,
    show(stars, tie) {
      const positions = rings(stars, Math.max(1, graph.width() / graph.height()));
      graph.elements().remove();
      const add = ({ id, name, type }: Star["entity"]): cytoscape.CollectionReturnValue =>
        graph.hasElementWithId(id)
          ? graph.$id(id)
          : graph.add({ data: { id, name, type, shape: SHAPES[type] ?? "hexagon" }, position: positions.get(id) });
      for (const { entity, neighbours } of stars) {
        const centre = add(entity).addClass("expanded");
        for (const { entity: other, facts } of neighbours) {
          if (add(other).edgesWith(centre).empty())
            graph.add({ data: { source: entity.id, target: other.id, label: tie(facts) } });
        }
      }
      fit();
      if (graph.zoom() < READABLE) graph.zoom(READABLE).center(graph.$id(stars.at(-1)!.entity.id).closedNeighborhood());
    },
    destroy() {
      scheme.onchange = null;
      graph.destroy();
    },
  };
}

/** A canvas knows no CSS, so the page's colours are read out. */
function styleOf(container: HTMLElement): cytoscape.StylesheetJson {
  const page = getComputedStyle(container);
  const colour = (name: string): string => page.getPropertyValue(`--${name}`);
  const label = {
    "font-family": page.fontFamily,
    "text-background-color": colour("card"),
    "text-background-opacity": 0.9,
    "text-background-padding": "2px",
  };
  return [
    {
      selector: "node",
      style: {
        ...label,
        ...{
          label: (node: cytoscape.NodeSingular) => String(node.data("name")).replace(/^(.{26}).{3,}$/su, "$1…"),
          color: colour("ink"),
          "font-size": 13,
          "text-valign": "bottom",
          "text-margin-y": 5,
        },
        ...{
          "text-wrap": "wrap",
          "text-max-width": container.clientWidth < 500 ? "66px" : "120px",
          width: 20,
          height: 20,
        },
        shape: (node) => node.data("shape") as cytoscape.Css.NodeShape,
        "background-color": (node: cytoscape.NodeSingular) => colour(String(node.data("type"))) || colour("muted"),
      },
    },
    {
      selector: ".expanded",
      style: { width: 30, height: 30, "font-weight": "bold", "border-width": 3, "border-color": colour("ink") },
    },
    {
      selector: "edge",
      style: {
        ...label,
        ...{ label: "data(label)", color: colour("muted"), "font-size": 10, "text-rotation": "autorotate" },
        ...{ "text-wrap": "ellipsis", "text-max-width": "110px", width: 1.5, "line-color": colour("edge") },
      },
    },
  ];
}
