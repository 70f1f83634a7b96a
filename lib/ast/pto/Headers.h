// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the PTO headers of a translation unit declare: which library they are,
/// what its tiles are, and which functions are its operations.

#ifndef TILELINT_AST_PTO_HEADERS_H
#define TILELINT_AST_PTO_HEADERS_H

#include "ast/Finder.h"
#include "repair/pto/Judge.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"

namespace tilelint::pto {

/// A specialization of `pto::Tile`, as its canonical declaration.
using TileType = const clang::ClassTemplateSpecializationDecl *;

/// The positions of `pto::Tile`'s parameters, which all the libraries share.
enum TileParameter : unsigned {
  LocationParameter,
  ElementParameter,
  RowsParameter,
  ColsParameter,
  LayoutParameter,
  ValidRowsParameter,
  ValidColsParameter,
  BoxLayoutParameter,
  BoxBytesParameter,
  PaddingParameter,
  CompactParameter
};

class Headers {
public:
  /// Null unless `pto::Tile` is declared as one of the libraries declares it.
  static std::unique_ptr<Headers> find(const Unit &TU);

  Headers(const Unit &TU, const clang::ClassTemplateDecl &TileTemplate,
          Dialect In);

  Dialect dialect() const { return In; }
  const clang::ClassTemplateDecl &tileTemplate() const { return TileTemplate; }
  bool isAscendSimulator() const;
  /// Reads macros, so ask when the headers have been parsed. It has no targets
  /// in a build for a device whose rules are not known.
  Machine machine() const;

  /// Null unless \p Type is a tile or a reference to one.
  TileType tileType(clang::QualType Type) const;
  /// The same through arrays and pointers.
  TileType tileTypeWithin(clang::QualType Type) const;
  /// Nothing for a tile with an argument that is not understood.
  std::optional<Tile> read(TileType Type);
  /// What \p Type says if it is a global tensor. The rest is left unknown.
  Tile readTensor(clang::QualType Type) const;

  /// Empty unless the tables have an operation of this name.
  const std::vector<Overload> &overloads(llvm::StringRef Name);
  /// Whether \p D is declared where this library declares its operations.
  bool isInOperationScope(const clang::Decl &D) const;
  /// Whether \p D, a function or function template, is a known operation.
  bool isOperation(const clang::NamedDecl &D);

  /// Notes that the header with \p D belongs to the library.
  void claimFileOf(const clang::Decl &D);
  bool ownsFileOf(const clang::Decl &D) const;

private:
  std::optional<Tile> fold(TileType Type) const;
  Target specRevision() const;
  Machine ascendMachine() const;

  Unit TU;
  const clang::ClassTemplateDecl &TileTemplate;
  Dialect In;
  llvm::DenseMap<TileType, std::optional<Tile>> Tiles;
  llvm::StringMap<std::vector<Overload>> Overloads;
  llvm::DenseSet<clang::FileID> Files;
};

/// Whether \p D is directly in the namespace `::pto`.
bool isInPTONamespace(const clang::Decl &D);

/// The name of the enumerator that \p Argument equals, or nothing.
llvm::StringRef enumeratorName(const clang::TemplateArgument &Argument);

} // namespace tilelint::pto

#endif // TILELINT_AST_PTO_HEADERS_H
