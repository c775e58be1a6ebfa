import {
  ColumnTypeEnum,
  DriverAdapterError,
  type ArgType,
  type ColumnType,
  type MappedError,
  type SqlQuery,
  type SqlResultSet,
} from '@prisma/driver-adapter-utils';
import type { Row } from './sqlite-connection.js';

export function toSqliteArgs({ args, argTypes }: SqlQuery): unknown[] {
  return args.map((value, index) => toSqliteValue(value, argTypes[index]));
}

/** As Prisma's own SQLite adapters write it, so that one of them could take over the file. */
export const toSqliteInstant = (date: Date): string => date.toISOString().replace('Z', '+00:00');

function toSqliteValue(value: unknown, type?: ArgType): unknown {
  if (value == null) return null;
  switch (type?.scalarType) {
    case 'int':
    case 'bigint':
    case 'float':
      return Number(value);
    case 'datetime':
      return toSqliteInstant(new Date(value as string | Date));
    case 'bytes':
      return typeof value === 'string'
        ? Buffer.from(value, 'base64')
        : Buffer.from(value as Uint8Array);
    default:
      return value;
  }
}

/** The driver reports no column types, so they are read off the values. */
export function toResultSet(rows: readonly Row[]): SqlResultSet {
  const columnNames = Object.keys(rows[0] ?? {});
  return {
    columnNames,
    columnTypes: columnNames.map((name) => typeOf(rows.find((row) => row[name] !== null)?.[name])),
    rows: rows.map((row) => Object.values(row)),
  };
}

function typeOf(value: unknown): ColumnType {
  if (typeof value === 'number') return ColumnTypeEnum.UnknownNumber;
  return value instanceof Uint8Array ? ColumnTypeEnum.Bytes : ColumnTypeEnum.Text;
}

/** Rethrows a driver error as the kind that Prisma turns into its own codes. */
export function throwForPrisma(error: unknown): never {
  const { code, errno, message } = error as NodeJS.ErrnoException;
  if (!code?.startsWith('SQLITE_')) throw error;
  const mapped = mapError(message, errno ?? 1);
  throw new DriverAdapterError({ ...mapped, originalCode: code, originalMessage: message });
}

function mapError(message: string, extendedCode: number): MappedError {
  if (message.includes('UNIQUE constraint failed')) return { kind: 'UniqueConstraintViolation' };
  if (message.includes('NOT NULL constraint failed')) return { kind: 'NullConstraintViolation' };
  if (message.includes('FOREIGN KEY constraint failed')) {
    return { kind: 'ForeignKeyConstraintViolation', constraint: { foreignKey: {} } };
  }
  if (message.startsWith('SQLITE_BUSY')) return { kind: 'SocketTimeout' };
  return { kind: 'sqlite', extendedCode, message };
}
