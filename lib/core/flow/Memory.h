// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The objects of a kernel, and what they hold on one path.

#ifndef TILELINT_CORE_FLOW_MEMORY_H
#define TILELINT_CORE_FLOW_MEMORY_H

#include "core/flow/Value.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include <vector>

namespace tilelint::flow {

/// Names every object as a part of another, as in a file system.
class Objects {
public:
  /// \p Key is a declaration, an expression or null. With a null key, \p Index
  /// counts the elements of an array.
  Object part(Object Whole, const void *Key, std::int64_t Index = 0);
  /// The element \p Count places after \p Element.
  Value advance(Object Element, Known Count);

  /// How far \p Element lies after \p Other, if they are of one array.
  Known distance(Object Element, Object Other) const;

  /// The object of which \p Part is a part under \p Key, or else 0.
  Object wholeOf(Object Part, const void *Key) const {
    return Nodes[Part].Key == Key ? Nodes[Part].Whole : 0;
  }

  /// Says that from now on, code which is not followed may change what
  /// \p Pointer leads to.
  void expose(Value Pointer);

private:
  friend class Memory;
  struct Node {
    Object Whole = 0;
    const void *Key = nullptr;
    std::int64_t Index = 0;
    bool IsExposed = false;
    llvm::SmallVector<Object, 2> Parts = {};
  };
  bool isExposed(Object O) const;
  bool contains(Object Whole, Object Part) const;

  std::vector<Node> Nodes = {{}};
  llvm::DenseMap<std::tuple<Object, const void *, std::int64_t>, Object> ByName;
};

/// Whatever it does not list is unknown. The target of a pointer that it loses
/// is exposed, since a write through that pointer is no longer seen.
class Memory {
public:
  explicit Memory(Objects &All) : All(&All) {}

  Value load(Value Place) const;
  void store(Value Place, Value New);
  void copy(Value To, Value From);
  /// Copies every part that is known, and keeps the other parts of \p To.
  void copyParts(Object To, Object From);
  /// Something unknown was written to \p Place, which may itself be unknown.
  void forget(Value Place);
  /// \p O no longer exists.
  void destroy(Object O);
  void forgetExposed();
  /// Keeps what \p Other agrees with. Returns whether anything was lost.
  bool join(const Memory &Other);

  size_t size() const { return Values.size(); }

private:
  void exposePointersIn(Object O) const;

  Objects *All;
  llvm::DenseMap<Object, Value> Values;
};

} // namespace tilelint::flow

#endif // TILELINT_CORE_FLOW_MEMORY_H
