import { z } from 'zod';
import type { World } from '../ecs/world';
import type { Refusal } from './refusal';

interface Rules<Arguments, Offer> {
  /** Every reason to say no. It changes nothing, so a refused command leaves no trace. */
  refuse(world: World, command: Arguments): Refusal | undefined;
  /** Only called when `refuse` found no reason. */
  run(world: World, command: Arguments): void;
  /** Candidates for the list of legal actions. Those that would be refused are left out of it. */
  offers(world: World): readonly Offer[];
  /** Sent by the app rather than the player, so it does not renew the fleet's shift. */
  unattended?: boolean;
}

export interface CommandDef<Type extends string = string, Arguments = object, Offer = object> extends Rules<
  Arguments,
  Offer
> {
  type: Type;
  schema: z.ZodType;
}

type Fields<Shape extends z.ZodRawShape, Side extends 'input' | 'output'> = keyof Shape extends never
  ? object
  : Side extends 'input'
    ? z.input<z.ZodObject<Shape>>
    : z.output<z.ZodObject<Shape>>;

/** Defines one thing that a player can do: its name, the shape of its arguments, and its rules. */
export function command<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
  rules: Rules<Fields<Shape, 'output'>, NoInfer<Fields<Shape, 'input'>>>,
): CommandDef<Type, Fields<Shape, 'output'>, Fields<Shape, 'input'>> {
  return { type, schema: z.object(shape), ...rules };
}

/** The commands that a list of definitions accepts, as a union. */
export type CommandOf<Def> = Def extends { type: infer Type; offers(world: World): readonly (infer Offer)[] }
  ? { type: Type } & Offer
  : never;
