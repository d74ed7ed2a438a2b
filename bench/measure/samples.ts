export interface Metric {
  label: string;
  /** Whose figure is divided. The default is szkrabok's. */
  subject?: string;
  /** Whose figure it is divided by. The default is the lowest of the others. */
  against?: string;
  /** The highest ratio that the project accepts. */
  goal?: number;
}

export interface Row extends Metric {
  values: Record<string, number[]>;
  failed: string[];
  /** Those who have no way to do it, which is a finding and not a fault of the run. */
  unable: string[];
}

/** Every figure that one suite took. Lower is better in each row. */
export class Samples {
  readonly rows: Row[] = [];

  #rowOf(metric: Metric): Row {
    const known = this.rows.find(({ label }) => label === metric.label);
    if (known) return known;
    const row = { ...metric, values: {}, failed: [], unable: [] };
    this.rows.push(row);
    return row;
  }

  record(metric: Metric, who: string, value: number): void {
    (this.#rowOf(metric).values[who] ??= []).push(value);
  }

  recordUnable(metric: Metric, who: string): void {
    this.#rowOf(metric).unable.push(who);
  }

  async time<T>(metric: Metric, who: string, work: () => Promise<T>): Promise<T> {
    const started = performance.now();
    const result = await work();
    this.record(metric, who, performance.now() - started);
    return result;
  }

  /** One contestant's failure shows in its cell, and does not cost the others their figures. */
  async attempt(metric: Metric, who: string, work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.#rowOf(metric).failed.push(who);
      console.error(`${who}, ${metric.label}: ${String(error).slice(0, 400)}`);
    }
  }
}
