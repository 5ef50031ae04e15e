import { createRedactor, type Redactor } from "../report/redaction/redactor.ts";

/** Holds a run's trace back until its secrets are known, so that every line is masked with them. */
export class Trace {
  private readonly lines: string[] = [];
  private redactor?: Redactor;
  /** Undefined when nobody listens. */
  readonly add: ((message: string) => void) | undefined;

  constructor(private readonly print: ((line: string) => void) | undefined) {
    this.add = print && ((message) => void this.lines.push(message));
  }

  maskWith(redactor: Redactor): Redactor {
    return (this.redactor = redactor);
  }

  /** A run that fails early knows no secret's value, but what looks like a credential is still masked. */
  flush(): void {
    const redactor = this.redactor ?? createRedactor([]);
    for (const line of this.lines.splice(0)) this.print?.(redactor.name(line));
  }
}
