// The types of a game's rules, derived from the settings that the mechanisms declare.
import type { z } from 'zod';
import type { MechanismName, MECHANISMS } from './mechanisms';

export type { PileDeal } from './piles';
export type { Sequence } from './relation';

type Declared = ReturnType<(typeof MECHANISMS)[MechanismName]['settings']>;
type KeyOfAny<Each> = Each extends unknown ? keyof Each : never;
type ValueInAny<Each, Key extends PropertyKey> =
  Each extends Record<Key, infer Value> ? Value : never;

type Values<Fields> = { [Key in KeyOfAny<Fields>]: z.output<ValueInAny<Fields, Key>> };
type WithOptionals<All> = {
  [Key in keyof All as undefined extends All[Key] ? never : Key]: All[Key];
} & {
  [Key in keyof All as undefined extends All[Key] ? Key : never]?: All[Key];
};
type Part<Name extends PropertyKey> = WithOptionals<Values<ValueInAny<Declared, Name>>>;

/** The parts that are one record each. */
export type PartName = Exclude<KeyOfAny<Declared>, 'rules' | 'foundations'>;
type Parts = { [Name in PartName]?: Part<Name> };

/** A game's whole rules. A part that is absent does not exist; an absent flag is off. */
export interface Rules extends Part<'rules'>, Parts {
  foundations?: readonly FoundationSet[];
}

export type Tableau = Part<'tableau'>;
export type FoundationSet = Part<'foundations'>;
export type Stock = Part<'stock'>;
export type Cells = Part<'cells'>;
export type Reserve = Part<'reserve'>;
export type Redeal = Part<'redeal'>;

export type Dealing = NonNullable<Rules['dealing']>;
export type Discard = NonNullable<Rules['discard']>;
export type Goal = Rules['goal'];
export type Shape = NonNullable<Tableau['shape']>;
export type Groups = Tableau['groups'];
export type Refill = NonNullable<Tableau['refill']>;
export type Base = FoundationSet['base'];
