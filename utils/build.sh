# shellcheck shell=bash
# Sourced by utils/run and utils/test: installs what is missing, and builds.
#
#   TILELINT_LLVM_VERSION  Debian's LLVM to use (default: 22)
#   TILELINT_BUILD_DIR     default: build, or build-N for another version

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
llvm=${TILELINT_LLVM_VERSION:-22}
build=$root/build
[[ $llvm == 22 ]] || build+=-$llvm
build=${TILELINT_BUILD_DIR:-$build}

# shellcheck disable=SC2034 # for the scripts that source this
build_packages=(cmake ninja-build "clang-$llvm" "libclang-$llvm-dev" "llvm-$llvm-dev")

fail() {
  printf '%s\n' "$@" >&2
  exit 2
}

[[ $llvm =~ ^[0-9]+$ ]] ||
  fail "TILELINT_LLVM_VERSION must be a major version such as 19, not '$llvm'."

# install_packages PACKAGE...
install_packages() {
  # Elsewhere than on Debian, CMake says what it cannot find.
  command -v dpkg-query >/dev/null || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  local advice=("tilelint needs more packages. Install them with:"
    "  sudo apt-get update && sudo apt-get install ${missing[*]}"
    "If apt has no LLVM $llvm, add https://apt.llvm.org or set TILELINT_LLVM_VERSION=19.")
  if ((EUID != 0)); then
    sudo -n true 2>/dev/null || fail "${advice[@]}"
    as_root=(sudo -n)
  fi
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq \
    --no-install-recommends "${missing[@]}" >&2 </dev/null || fail "${advice[@]}"
}

# Shows a command's output only if it fails.
quietly() {
  local log
  log=$("$@" 2>&1 </dev/null) || fail "$log"
}

# configure [CMAKE ARGUMENT]...
configure() {
  local first=()
  if [[ ! -f $build/CMakeCache.txt ]]; then
    first=(-G Ninja "-DTILELINT_LLVM_VERSION=$llvm")
    if [[ -z ${CXX:-} ]] && command -v "clang++-$llvm" >/dev/null; then
      first+=("-DCMAKE_C_COMPILER=clang-$llvm" "-DCMAKE_CXX_COMPILER=clang++-$llvm")
    fi
    echo "Building tilelint in $build; the first time takes some minutes" >&2
  fi
  quietly cmake -S "$root" -B "$build" "${first[@]}" "$@"
}

# build_tilelint ON|OFF: with or without the tests. Runs may overlap.
build_tilelint() (
  mkdir -p "$build"
  exec 9>"$build/.lock"
  flock 9
  if [[ ! -f $build/cmake_install.cmake ]] ||
    { [[ $1 == ON ]] && ! grep -q '^TILELINT_BUILD_TESTS:BOOL=ON' "$build/CMakeCache.txt"; }; then
    configure "-DTILELINT_BUILD_TESTS=$1"
  fi
  local target=all
  [[ $1 == ON ]] || target=tilelint_hosts
  if [[ -t 2 ]]; then
    cmake --build "$build" --target "$target" </dev/null | sed '/no work to do/d' >&2 || exit 2
  else
    quietly cmake --build "$build" --target "$target"
  fi
)
