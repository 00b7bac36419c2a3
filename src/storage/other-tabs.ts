// Word to the other tabs that something stored has changed. Corpora have their own, which this tab hears too.

export type Topic = 'versions' | 'settings' | 'records';

let channel: BroadcastChannel | undefined;

function open(): BroadcastChannel {
  return (channel ??= new BroadcastChannel('yakugo-changes'));
}

export function tellOtherTabs(topic: Topic): void {
  open().postMessage(topic);
}

export function onOtherTab(topic: Topic, listener: () => void): void {
  open().addEventListener('message', ({ data }) => data === topic && listener());
}
