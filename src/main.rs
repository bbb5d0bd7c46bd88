//! The `wallbreak` program. All of it lives in the library: `docs/architecture.md` has the map.

fn main() -> std::process::ExitCode {
    wallbreak::run()
}
