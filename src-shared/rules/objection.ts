import type { Message, MessageId } from '../messages/message';
import type { Optional } from './facts';
import type { Move } from './move';
import type { Position } from './position';

type NameIn<Id> = Id extends `refusal-${infer Name}` ? Name : never;

/**
 * Why a move is not legal: the name of a message, after "refusal-". Each mechanism's check gives
 * one of these, or undefined for a legal move, and serves both the list of moves and the refusals,
 * so the two cannot disagree.
 */
export type Objection = NameIn<MessageId>;

export type Check = Objection | undefined;

/** Where mechanisms share an objection, each gives nothing for a move that is not its business. */
export type Refusals = Partial<
  Record<Objection, (position: Position, move: Move) => Optional<Message>>
>;
