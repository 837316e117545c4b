/** Another object of the same class with the same fields. It misses `#private` ones, so such a class has none. */
export function copyOf<T extends object>(original: T): T {
  return Object.assign(Object.create(Object.getPrototypeOf(original)), original);
}
