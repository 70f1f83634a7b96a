// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the plugin in clangd tells the proxy about the open file. It travels as
/// one line in a pipe of their own, since .clangd can suppress any diagnostic.

#ifndef TILELINT_CLANGD_ANNOTATIONS_H
#define TILELINT_CLANGD_ANNOTATIONS_H

#include "ck/text/Packed.h"
#include "pto/report/TileMap.h"
#include <vector>

namespace tilelint::editor {

/// Places are offsets of bytes.
struct NamedArgument {
  uint64_t Begin = 0, End = 0;
  ck::Param Holds = {};
};

struct AnnotatedList {
  const ck::TemplateInfo *Info = nullptr;
  std::vector<NamedArgument> Arguments;
  /// Only the plugin knows the values.
  std::optional<ck::BuiltInstance> Built;
};

/// A value of a config of CK Tile.
struct AnnotatedValue {
  uint64_t Begin = 0, End = 0;
  std::string Name;
  /// What a hover says below the name.
  std::vector<std::string> Lines;
};

struct Annotations {
  /// Of the text that they are about.
  std::string Hash;
  std::vector<AnnotatedList> Lists;
  std::vector<pto::TileFacts> Tiles;
  std::vector<AnnotatedValue> Values = {};
  std::string Path = {};
};

/// In clangd's environment, the descriptor of the pipe.
inline constexpr const char *AnnotationsVariable = "TILELINT_ANNOTATIONS";

std::string hashOf(llvm::StringRef Text);

std::string toMessage(const Annotations &Notes);
Annotations fromMessage(llvm::StringRef Message);

} // namespace tilelint::editor

#endif // TILELINT_CLANGD_ANNOTATIONS_H
