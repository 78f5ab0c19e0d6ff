//! The Debian package's scripts, called as dpkg calls them, with Debian's own helper on a root of their own.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

const PACKAGING: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../packaging/debian");

#[test]
fn the_service_is_enabled_after_a_reinstall_unless_the_administrator_disabled_it() {
    let folder = TempDir::new().unwrap();
    let root = folder.path();
    for made in ["stand-ins", "lib/systemd/system", "run/systemd/system"] {
        fs::create_dir_all(root.join(made)).unwrap();
    }
    fs::copy(Path::new(PACKAGING).join("mekong.service"), root.join("lib/systemd/system/mekong.service")).unwrap();
    // These would change this computer, so they only print their arguments.
    for program in ["useradd", "install", "systemctl", "deb-systemd-invoke"] {
        symlink("/bin/echo", root.join("stand-ins").join(program)).unwrap();
    }
    let run = |script: &str| {
        let mut shell = Command::new("sh");
        shell.args(script.split(' ')).current_dir(PACKAGING).env("DPKG_ROOT", root);
        shell
            .env("DPKG_MAINTSCRIPT_PACKAGE", "mekong")
            .env("PATH", format!("{}/stand-ins:/usr/bin:/bin", root.display()));
        let output = shell.output().unwrap();
        assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    };
    let link = root.join("etc/systemd/system/multi-user.target.wants/mekong.service");

    run("postinst configure");
    assert!(link.is_symlink());
    assert!(run("prerm remove").contains("stop mekong.service"));
    let reinstalled = ["postrm remove", "preinst install 0.1.0", "postinst configure 0.1.0"].map(run).concat();
    assert!(link.is_symlink() && reinstalled.contains("restart mekong.service"), "{reinstalled}");

    fs::remove_file(&link).unwrap();
    run("preinst upgrade 0.1.0");
    run("postinst configure 0.1.0");
    assert!(!link.is_symlink());
}
