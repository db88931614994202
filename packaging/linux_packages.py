"""Wraps the frozen game as a .deb and as a portable tarball."""

import os
import platform
import shutil
import tarfile
from datetime import date
from pathlib import Path
from string import Template

from build_tools import empty_folder, output_of, require, run
from product import (
    APP_ID,
    DIST,
    DOCUMENT_NAME,
    ICON,
    MEDIA_TYPE,
    NAME,
    NOTICES_FILE,
    PACKAGING,
    VERSION,
    workspace,
)

PACKAGE = "trix-game"
PROGRAM_FOLDER = Path("usr/lib", PACKAGE)
ICON_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
DESKTOP_FILES = {
    "trix.desktop": "applications/trix.desktop",
    "metainfo.xml": f"metainfo/{APP_ID}.metainfo.xml",
    "mime.xml": f"mime/packages/{PACKAGE}.xml",
}
TOOLS = {"objdump": "binutils", "strip": "binutils", "dpkg-deb": "dpkg", "dpkg-shlibdeps": "dpkg-dev"}


def prepare() -> None:
    for tool, package in TOOLS.items():
        require(tool, f"On Debian or Ubuntu: sudo apt-get install {package}")
    os.umask(0o022)


def build(frozen: Path) -> list[Path]:
    program = frozen / "trix"
    # Only Python's own files: the wheels' libraries come stripped, and stripping breaks NumPy's.
    internal = program / "_internal"
    if python_files := [*internal.glob("libpython*"), *internal.glob("**/lib-dynload/*.so")]:
        run("strip", "--strip-unneeded", *python_files)
    shutil.move(internal / NOTICES_FILE, program)
    return [_deb(program), _tarball(program)]


def deb_path() -> Path:
    return DIST / f"{PACKAGE}_{VERSION}_{_architecture()}.deb"


def tarball_path() -> Path:
    return DIST / f"trix-{VERSION}-linux-{platform.machine()}.tar.gz"


def filled(template: str, **more: str) -> str:
    """One of the files in packaging/linux, with its $fields filled in."""
    return Template((PACKAGING / "linux" / template).read_text("utf-8")).substitute(
        package=PACKAGE,
        version=VERSION,
        date=date.today().isoformat(),
        app_id=APP_ID,
        media_type=MEDIA_TYPE,
        **{f"name_{language}": name for language, name in NAME.items()},
        **{f"document_{language}": name for language, name in DOCUMENT_NAME.items()},
        **more,
    )


def _deb(program: Path) -> Path:
    work = workspace("linux")
    root = empty_folder(work / "debian" / PACKAGE)
    shutil.copytree(program, root / PROGRAM_FOLDER, symlinks=True)
    _place(root / "usr/bin/trix").symlink_to(Path("../lib", PACKAGE, "trix"))

    share = root / "usr/share"
    for template, target in DESKTOP_FILES.items():
        _place(share / target).write_text(filled(template), "utf-8")
    for size in ICON_SIZES:
        shutil.copyfile(
            work / "icons" / f"{size}.png", _place(share / f"icons/hicolor/{size}x{size}/apps/trix.png")
        )
    shutil.copyfile(ICON, _place(share / "icons/hicolor/scalable/apps/trix.svg"))
    shutil.copyfile(program / NOTICES_FILE, _place(share / "doc" / PACKAGE / "copyright"))

    files = [path for path in sorted(root.rglob("*")) if path.is_file() and not path.is_symlink()]
    control = _place(root / "DEBIAN/control")
    kibibytes = sum(path.stat().st_size for path in files) // 1024
    fields = {"architecture": _architecture(), "size": str(kibibytes), "depends": _depends(work, files)}
    control.write_text(filled("control", **fields), "utf-8")

    output_of("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, deb_path())
    return deb_path()


def _architecture() -> str:
    return output_of("dpkg", "--print-architecture").strip()


def _depends(work: Path, files: list[Path]) -> str:
    """The packages that hold the system libraries which these files link to."""
    binaries = [path for path in files if _is_elf(path)]
    # dpkg-shlibdeps wants to be in a source package, and to be told which libraries are ours.
    (work / "debian/control").write_text(f"Source: {PACKAGE}\n\nPackage: {PACKAGE}\nArchitecture: any\n")
    carried = [path.name.replace(".so.", " ") for path in binaries if ".so." in path.name]
    (work / "debian/shlibs.local").write_text("".join(f"{library}\n" for library in carried))
    private = sorted({f"-l{path.parent}" for path in binaries})
    answer = output_of("dpkg-shlibdeps", "-O", "--warnings=0", *private, *binaries, cwd=work)
    found = answer.strip().removeprefix("shlibs:Depends=").split(", ")
    # Only glibc's minimum is real. Some others just echo this machine's versions, though Qt's wheels are
    # built for far older ones, and would shut out Ubuntu 22.04.
    return ", ".join(entry if entry.startswith("libc6 ") else entry.split()[0] for entry in found)


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _tarball(program: Path) -> Path:
    def owned_by_root(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        return member

    with tarfile.open(tarball_path(), "w:gz", compresslevel=6) as archive:
        archive.add(program, f"trix-{VERSION}", filter=owned_by_root)
    return tarball_path()


def _place(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
