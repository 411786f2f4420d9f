import { computed, signal } from '@preact/signals';
import type { LucideIcon } from 'lucide-preact';
import type { Assistance } from '#shared/bridge/assist';
import type { CommandName } from '#shared/bridge/commands';
import type { Message } from '#shared/messages/message';
import { bridge } from '../bridge/client';
import { view } from '../state/table';

export interface Report {
  icon: LucideIcon;
  text: Message;
  detail?: Message;
  /** The last is the main one. */
  offers?: CommandName[];
}

/** What the solver is telling the player, in a bar above or below the table. */
export type Advice =
  | { kind: 'waiting'; text: Message }
  | ({ kind: 'report' } & Report)
  | { kind: 'solution'; moves: string[]; isRunning: boolean };

export const advice = signal<Advice | null>(null);

export const solution = () => (advice.value?.kind === 'solution' ? advice.value : undefined);

const heard = signal<Assistance | null>(null);
const current = computed(() => (heard.value?.attempt === view.value.attempt ? heard.value : null));

export const outlook = computed(() => current.value?.outlook ?? null);
export const proof = computed(() => current.value?.proof ?? null);

export async function followAssistance(): Promise<void> {
  bridge.on('assistance', (assistance) => (heard.value = assistance));
  const first = await bridge.call('assistance');
  if (first.ok) heard.value = first.value;
}
