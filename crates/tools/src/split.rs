//! Takes the code that only Ascent needs out of the game's wasm, to be fetched with its pack.
//!
//! `src/deferred.rs` marks the ways in. Whatever cannot be reached without passing one goes.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::Command;
use wasmparser::{ElementItems, ExternalKind, Operator, Parser, Payload, TypeRef};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const FLAGS: [&str; 10] = [
    "--no-placeholders",
    "--export-prefix=%",
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
    "--enable-simd",
    "--quiet",
];

#[derive(Default)]
struct Function {
    callees: Vec<u32>,
    is_marked: bool,
}

#[derive(Default)]
struct CallGraph {
    /// They come first in the numbering.
    imports: u32,
    functions: Vec<Function>,
    /// Exported, or called through a table.
    roots: Vec<u32>,
}

/// Rewrites `wasm`, and returns the module of what it lost. Without `wasm-split` on PATH it
/// warns, and leaves the file whole.
pub fn take_deferred(wasm: &Path) -> Result<Option<Vec<u8>>> {
    let deferred = CallGraph::read(&fs::read(wasm)?)?.deferred();
    // This is how Binaryen names functions that have no names.
    let names: Vec<String> = deferred.iter().map(usize::to_string).collect();
    let second = wasm.with_extension("second");
    let mut command = Command::new("wasm-split");
    command.args(FLAGS).arg(format!("--split-funcs={}", names.join(",")));
    let Ok(output) = command.arg(wasm).arg("-o1").arg(wasm).arg("-o2").arg(&second).output() else {
        eprintln!("warning: with Binaryen's `wasm-split` on PATH, the menu would load sooner");
        return Ok(None);
    };
    if !output.status.success() {
        return Err(
            format!("`wasm-split` failed: {}", String::from_utf8_lossy(&output.stderr)).into()
        );
    }
    let code = fs::read(&second)?;
    fs::remove_file(second)?;
    Ok(Some(code))
}

impl CallGraph {
    fn read(wasm: &[u8]) -> Result<Self> {
        let mut graph = Self::default();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(imports) => {
                    for import in imports {
                        graph.imports += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        graph
                            .roots
                            .extend((export.kind == ExternalKind::Func).then_some(export.index));
                    }
                }
                Payload::StartSection { func, .. } => graph.roots.push(func),
                Payload::ElementSection(elements) => {
                    for element in elements {
                        let ElementItems::Functions(functions) = element?.items else {
                            return Err(
                                "the wasm has a table of a kind that is not followed".into()
                            );
                        };
                        graph.roots.extend(functions.into_iter().flatten());
                    }
                }
                Payload::CodeSectionEntry(body) => {
                    let mut function = Function::default();
                    for operator in body.get_operators_reader()? {
                        match operator? {
                            Operator::Call { function_index }
                            | Operator::RefFunc { function_index } => {
                                function.callees.push(function_index)
                            }
                            Operator::I32Const { value: content::DEFERRED_MARK } => {
                                function.is_marked = true
                            }
                            _ => {}
                        }
                    }
                    graph.functions.push(function);
                }
                _ => {}
            }
        }
        Ok(graph)
    }

    /// Places in `functions`.
    fn deferred(&self) -> Vec<usize> {
        let (mut stays, mut waiting) = (vec![false; self.functions.len()], self.roots.clone());
        while let Some(index) = waiting.pop() {
            let Some(place) = index.checked_sub(self.imports).map(|place| place as usize) else {
                continue;
            };
            if !stays[place] && !self.functions[place].is_marked {
                stays[place] = true;
                waiting.extend(&self.functions[place].callees);
            }
        }
        (0..stays.len()).filter(|&place| !stays[place]).collect()
    }
}

#[test]
fn only_what_lies_wholly_behind_a_mark_is_deferred() {
    let function = |callees: &[u32], is_marked| Function { callees: callees.to_vec(), is_marked };
    // 1 is exported, 2 is marked, both call 3, and only 2 leads to 4, which calls itself.
    let functions = vec![
        function(&[0, 2, 3], false),
        function(&[3, 4], true),
        function(&[], false),
        function(&[4], false),
    ];
    assert_eq!(CallGraph { imports: 1, functions, roots: vec![1] }.deferred(), [1, 3]);
}
