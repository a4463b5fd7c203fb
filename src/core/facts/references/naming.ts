/** An `export` segment names what is defined elsewhere, and a Rust `impl` the type that it is for. */
export const isNaming = (type: string): boolean => !/^(?:export|import|extern_crate|impl|test)$/.test(type);
