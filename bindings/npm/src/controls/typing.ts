// What is typed during a drag. helve's own evaluator, a small module of its own, gives it a value.
import { unpack } from "../binaries/expression.js";
import { ExpressionState } from "../generated/enums.js";
import { instantiate } from "../load.js";

type Evaluator = {
  memory: WebAssembly.Memory;
  /** Where the memory starts that the module does not use. */
  __heap_base: WebAssembly.Global;
  helve_expression_evaluate(text: number, quantity: number, unitMetres: number, value: number, message: 0): number;
};

let evaluator: Evaluator | undefined;

export function loadEvaluator(): Evaluator {
  return (evaluator ??= instantiate(unpack) as unknown as Evaluator);
}

/** NaN if the text has no value. `quantity` is a helve_quantity. */
function evaluate(text: string, quantity: number): number {
  const { memory, __heap_base, helve_expression_evaluate } = loadEvaluator();
  const [valueAt, textAt] = [__heap_base.value, __heap_base.value + 8];
  const bytes = new TextEncoder().encode(`${text}\0`);
  if (textAt + bytes.length > memory.buffer.byteLength) {
    return NaN;
  }
  new Uint8Array(memory.buffer).set(bytes, textAt);
  const isValid = helve_expression_evaluate(textAt, quantity, 1, valueAt, 0) === ExpressionState.valid;
  return isValid ? new DataView(memory.buffer).getFloat64(valueAt, true) : NaN;
}

/** Nothing counts before the first digit: until then the pointer drags, and keys are the page's. */
export class Typing {
  /** One for each coordinate. */
  readonly texts: string[];
  field = 0;

  constructor(
    fields: number,
    readonly quantity: number,
  ) {
    this.texts = Array<string>(fields).fill("");
  }

  get hasBegun(): boolean {
    return this.texts.some((text) => /\d/.test(text));
  }

  /** A field that is empty is zero, and one that has no value is NaN. */
  get values(): number[] {
    return this.texts.map((text) => (text ? evaluate(text, this.quantity) : 0));
  }

  add(character: string): void {
    if (this.hasBegun || /[-−(.,\d]/.test(character)) {
      this.texts[this.field] += character;
    }
  }

  erase(): void {
    this.texts[this.field] = [...this.texts[this.field]].slice(0, -1).join("");
  }

  step(by: 1 | -1): void {
    this.field = (this.field + by + this.texts.length) % this.texts.length;
  }
}
