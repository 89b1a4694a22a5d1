//! Upright: a retro arcade cabinet. `docs/architecture.md` explains how the modules stack.

#![deny(unsafe_code)]

pub mod app;
pub mod cli;
pub mod config;
pub mod controls;
pub mod games;
pub mod host;
pub mod kit;
pub mod library;
pub mod records;
#[allow(unsafe_code, reason = "SDL is a C library")]
pub mod sdl;
pub mod session;
pub mod shell;
