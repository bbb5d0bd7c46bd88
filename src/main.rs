//! The `wallbreak` program. All of it lives in the library: see the map in `lib.rs`.

fn main() -> std::process::ExitCode {
    wallbreak::run()
}
