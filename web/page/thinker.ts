import init from "./wasm/engine";
import type { Jobs, Reply, Request } from "./workers/thinker";

interface Question {
  request: Request;
  resolve(output: unknown): void;
  reject(error: Error): void;
}

async function download(file: string): Promise<ArrayBuffer> {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file} is missing (${response.status})`);
  return response.arrayBuffer();
}

/** The page's end of the worker. */
export class Thinker {
  private worker: Worker;
  private waiting: Question[] = [];

  /** Starts the engine, both here and in the worker. It asks no particular file types of the host. */
  static async load(): Promise<Thinker> {
    const [engine, script] = await Promise.all([
      download(ENGINE_FILE).then(WebAssembly.compile),
      download(THINKER_FILE),
    ]);
    await init({ module_or_path: engine });
    // With the script in memory, a worker can start even after a deployment has removed its file.
    return new Thinker(engine, URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  }

  private constructor(
    private readonly engine: WebAssembly.Module,
    private readonly script: string,
  ) {
    this.worker = this.spawn();
  }

  ask<K extends keyof Jobs>(job: K, ...input: Parameters<Jobs[K]>): Promise<ReturnType<Jobs[K]>> {
    return new Promise((resolve, reject) => {
      const request = { job, input };
      this.waiting.push({ request, resolve, reject });
      this.worker.postMessage(request);
    });
  }

  /** Stops all work. What was asked is never answered. */
  cancel(): void {
    if (this.waiting.splice(0).length > 0) this.restart();
  }

  private spawn(): Worker {
    const worker = new Worker(this.script);
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => this.receive(data);
    worker.postMessage(this.engine);
    return worker;
  }

  private restart(): void {
    this.worker.onmessage = null;
    this.worker.terminate();
    this.worker = this.spawn();
    for (const { request } of this.waiting) this.worker.postMessage(request);
  }

  private receive(reply: Reply): void {
    const question = this.waiting.shift();
    if ("output" in reply) {
      question?.resolve(reply.output);
    } else if (reply.fatal) {
      question?.reject(new Error(`The engine gave up, perhaps for lack of memory (${reply.error}).`));
      this.restart();
    } else {
      question?.reject(new Error(reply.error));
    }
  }
}
