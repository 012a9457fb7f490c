//! The program as a user meets it: started from an empty folder, with no display.

mod as_saved;
mod bad_files;
mod check;
mod desk;
mod flags;
mod import;
mod limits;
mod manual;
mod odds;
mod posts;
mod run;
mod saves;
mod usage;
