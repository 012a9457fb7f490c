//! Gives the Windows program its icon and its version.

const ICON: &str = "assets/desktop/zephyrus.ico";

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    // A program that uses the library must not get this icon, and so it comes only with the window.
    let is_windows = std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "windows");
    if is_windows && cfg!(feature = "gui") {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon(ICON).set("ProductName", "Zephyrus").set("FileDescription", "Zephyrus");
        resource.compile()?;
    }
    Ok(())
}
