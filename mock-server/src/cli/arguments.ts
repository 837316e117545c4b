import { InvalidArgumentError } from 'commander';

function bounded(kind: string, isKind: (value: number) => boolean, min: number, max: number) {
  return (text: string): number => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (isKind(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give ${kind} from ${min} to ${max}.`);
  };
}

export const wholeNumber = (min: number, max: number) => bounded('a whole number', Number.isInteger, min, max);
export const decimalNumber = (min: number, max: number) => bounded('a number', Number.isFinite, min, max);
