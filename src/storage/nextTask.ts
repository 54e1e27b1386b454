/** Resolves in a task of its own. It uses a message, because timers slow to one a second in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = (): void => resolve(port1.close());
    port2.postMessage(null);
  });
}
