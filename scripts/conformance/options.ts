export interface Options {
  readonly tool?: string;
  readonly kubernetes: string;
  readonly changes?: number;
  readonly seed: string;
  readonly controllers: boolean;
  /** `true` for the project's own. */
  readonly scenarios?: readonly string[] | true;
  readonly record?: string;
  readonly replay?: readonly string[];
  readonly only?: string;
  readonly save?: string;
  readonly verbose?: boolean;
}

/** Answers whether Rollcall met the goal. */
export type Run = (options: Options) => Promise<boolean>;
