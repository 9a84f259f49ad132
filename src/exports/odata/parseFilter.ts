import type { Table } from "../../store/flat/table.js";
import { type Comparison, type Expression, type ExpressionType, FUNCTIONS } from "./expression.js";
import { dateLiteral, filterTokens, type Token } from "./filterTokens.js";
import { columnNamed, invalid, unsupported } from "./refusals.js";

export const MAX_FILTER_DEPTH = 100;
const OTHER_OPERATORS = ["add", "sub", "mul", "div", "divby", "mod", "has"];
const WORDING: Readonly<Record<ExpressionType, string>> = {
  text: "text",
  number: "a number",
  boolean: "true or false",
  date: "a date",
  null: "null",
};

export function parseFilter(table: Table, filter: string): Expression {
  return new Parser(table, filterTokens(filter)).whole();
}

/** One method for each level of precedence, the loosest first. */
class Parser {
  private next = 0;
  private depth = 0;

  constructor(
    private readonly table: Table,
    private readonly tokens: readonly Token[],
  ) {}

  whole(): Expression {
    const expression = this.or();
    if (this.next < this.tokens.length) throw this.unexpected("an operator");
    return typed(expression, "boolean", "$filter");
  }

  private or(): Expression {
    return this.logical("or", () => this.logical("and", () => this.equality()));
  }

  private logical(op: "and" | "or", operand: () => Expression): Expression {
    const operands = [operand()];
    while (this.take(op)) operands.push(operand());
    if (operands.length === 1) return operands[0]!;
    return { op, type: "boolean", operands: operands.map((one) => typed(one, "boolean", `"${op}"`)) };
  }

  private equality(): Expression {
    return this.comparison(["eq", "ne"], () => this.comparison(["gt", "ge", "lt", "le"], () => this.negation()));
  }

  private comparison(ops: readonly Comparison[], operand: () => Expression, left = operand()): Expression {
    const op = ops.find((op) => this.take(op));
    if (!op) return left;
    const compared: Expression = { op, type: "boolean", operands: alike(op, [left, operand()]) };
    return this.nested(() => this.comparison(ops, operand, compared));
  }

  private negation(): Expression {
    if (!this.take("not")) return this.membership();
    const operand = this.nested(() => this.negation());
    return {
      op: "not",
      type: "boolean",
      operands: [typed(operand, "boolean", '"not", which binds more tightly than "eq",')],
    };
  }

  private membership(): Expression {
    const sought = this.primary();
    if (!this.take("in")) return sought;
    this.expect("(");
    return { op: "in", type: "boolean", operands: alike("in", [sought, ...this.list()]) };
  }

  private primary(): Expression {
    if (this.take("(")) {
      const inner = this.nested(() => this.or());
      this.expect(")");
      return inner;
    }
    const token = this.tokens[this.next];
    if (!token || token.text === ")" || token.text === ",") throw this.unexpected("a column or a value");
    this.next++;
    if (token.literal) return token.literal;
    if (this.take("(")) return this.call(token.text.toLowerCase());
    const column = columnNamed(this.table, token.text);
    return { op: "column", type: column.type === "integer" ? "number" : column.type, column };
  }

  private call(name: string): Expression {
    const { takes, gives } = FUNCTIONS.get(name) ?? {};
    if (!takes || !gives) {
      throw unsupported(`The function ${name.slice(0, 60)}`, `$filter has ${[...FUNCTIONS.keys()].join(", ")}.`);
    }
    const given = this.list();
    if (given.length !== takes.length) throw invalid(`${name} takes ${takes.length} values, and has ${given.length}.`);
    return { op: "call", type: gives, name, operands: given.map((one, at) => typed(one, takes[at]!, name)) };
  }

  private list(): Expression[] {
    const items: Expression[] = [];
    do items.push(this.nested(() => this.or()));
    while (this.take(","));
    this.expect(")");
    return items;
  }

  private nested(parse: () => Expression): Expression {
    if (++this.depth > MAX_FILTER_DEPTH) throw invalid(`$filter is nested more than ${MAX_FILTER_DEPTH} levels deep.`);
    const expression = parse();
    this.depth--;
    return expression;
  }

  private take(text: string): boolean {
    const found = this.tokens[this.next]?.text.toLowerCase() === text;
    if (found) this.next++;
    return found;
  }

  private expect(text: string): void {
    if (!this.take(text)) throw this.unexpected(`"${text}"`);
  }

  private unexpected(wanted: string): Error {
    const token = this.tokens[this.next];
    if (!token) return invalid(`$filter ends where ${wanted} should follow.`);
    if (OTHER_OPERATORS.includes(token.text.toLowerCase())) return unsupported(`The operator ${token.text}`);
    return invalid(`$filter has "${token.text.slice(0, 60)}" at character ${token.at}, where ${wanted} should be.`);
  }
}

function alike(op: string, operands: readonly Expression[]): Expression[] {
  const types = operands.map(({ type }) => type).filter((type) => type !== "null");
  const type = types.includes("date") ? "date" : (types[0] ?? "null");
  return operands.map((operand) => typed(operand, type, `This "${op}"`));
}

function typed(expression: Expression, type: ExpressionType, user: string): Expression {
  if (expression.type === type || expression.type === "null") return expression;
  // A client that does not know Edm.Date, such as python-odata, quotes its dates.
  if (type === "date" && expression.op === "literal" && expression.type === "text")
    return dateLiteral(String(expression.value));
  const given = expression.op === "column" ? `${expression.column.name} is` : "is given";
  throw invalid(`${user} needs ${WORDING[type]}, and ${given} ${WORDING[expression.type]}.`);
}
