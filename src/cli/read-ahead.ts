// A thread that reads and surveys files before their turn.
// Nothing waits for it: a file that it has not delivered is read as usual.
import { MessageChannel, receiveMessageOnPort, Worker, type MessagePort } from "node:worker_threads";
import type { Survey } from "../syntax/survey.ts";

export interface Prepared {
  /** Its place in the list of files. */
  index: number;
  text: string;
  survey: Survey | undefined;
}

export interface ReaderSetup {
  files: string[];
  port: MessagePort;
  /** Holds one number, in shared memory: how many files have had their turn. */
  taken: Int32Array;
}

export class ReadAhead {
  private readonly channel = new MessageChannel();
  private readonly taken = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  readonly worker: Worker;
  private latest: Prepared | undefined;

  /** `script` is reader.ts, built. */
  constructor(files: string[], script: URL) {
    const port = this.channel.port2;
    const workerData: ReaderSetup = { files, port, taken: this.taken };
    this.worker = new Worker(script, { workerData, transferList: [port] });
    // If it fails, only time is lost.
    this.worker.on("error", () => {}).unref();
  }

  /** The next file, if it is ready. Call it once for each file, in order. */
  next(): Prepared | undefined {
    const index = Atomics.add(this.taken, 0, 1);
    while (!this.latest || this.latest.index < index) {
      const received = receiveMessageOnPort(this.channel.port1);
      if (!received) return undefined;
      this.latest = received.message as Prepared;
    }
    return this.latest.index === index ? this.latest : undefined;
  }
}
