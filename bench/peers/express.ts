// The usual way: Apollo Server on Express with TypeGraphQL, as their guides set them up, and one
// Prisma query or transaction a request. It keeps no log and checks no access or limits.
import 'reflect-metadata';
import { createServer } from 'node:http';
import { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import express from 'express';
import { Arg, buildSchema, Field, FieldResolver, ID, InputType, Int } from 'type-graphql';
import { Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import type { BoardRow } from './store.js';
import { makePuzzle } from '../../dist/engine/puzzle/make-puzzle.js';
import { solve } from '../../dist/engine/search/search.js';
import { listen } from './listen.js';
import { createBoard, findBoard } from './store.js';

@ObjectType()
class Solution {
  @Field(() => Int) moves!: number;
}

@ObjectType()
class Board {
  @Field(() => String) name!: string;
}

@ObjectType()
class CreateBoardPayload {
  @Field(() => Board) board!: Board;
}

@InputType()
class PuzzleInput {
  @Field(() => [[Int]]) grid!: number[][];
}

@InputType()
class CreateBoardInput {
  @Field(() => String) name!: string;
  @Field(() => PuzzleInput) puzzle!: PuzzleInput;
}

@Resolver(() => Board)
class BoardResolver {
  @Query(() => Board, { nullable: true })
  board(@Arg('id', () => ID) id: string): Promise<Board | null> {
    return findBoard(id);
  }

  @FieldResolver(() => Solution)
  solve(@Root() { moves }: BoardRow): Solution {
    return { moves };
  }

  @Query(() => Solution, { name: 'solve' })
  solveGrid(@Arg('input', () => PuzzleInput) { grid }: PuzzleInput): Solution {
    return solve(makePuzzle({ grid }));
  }

  @Mutation(() => CreateBoardPayload)
  async createBoard(
    @Arg('input', () => CreateBoardInput) { name, puzzle }: CreateBoardInput,
  ): Promise<CreateBoardPayload> {
    return { board: await createBoard(name, puzzle.grid) };
  }
}

const apollo = new ApolloServer({ schema: await buildSchema({ resolvers: [BoardResolver] }) });
await apollo.start();
listen(createServer(express().use('/graphql', express.json(), expressMiddleware(apollo))));
