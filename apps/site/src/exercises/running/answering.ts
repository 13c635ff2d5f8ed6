import type { Order, Replay, Replayed } from "@reckoner/exercises/text";

/** The files that a language needs, beside its worker's script. */
export type Assets = readonly ArrayBuffer[];

/** The first reply says that the sandbox is ready. `broken` means that it can take no more. */
export type Reply = { readonly replayed?: Replayed } | { readonly broken: string };

type Run = (order: Order & Replay) => Replayed | Promise<Replayed>;

/** The whole of a sandbox's worker: it starts its language, and then runs each order that it is sent. */
export function answerWith(start: (assets: Assets) => Run | Promise<Run>): void {
  self.onmessage = async ({ data: assets, ports: [port] }: MessageEvent<Assets>) => {
    if (port === undefined) return;
    const reply = (message: Reply): void => port.postMessage(message);
    try {
      const run = await start(assets);
      port.onmessage = async ({ data: order }) => {
        try {
          reply({ replayed: await run(order) });
        } catch (error) {
          reply({ broken: String(error) });
        }
      };
      reply({});
    } catch (error) {
      reply({ broken: String(error) });
    }
  };
}
