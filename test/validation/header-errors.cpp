// RUN: not clang++ -std=c++17 -fsyntax-only -I%inputs -I%root/lib %s 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=error: --check-prefixes=CHECK,%if llvm-19 %{OLD%} %else %{NEW%}

#include "ck-rows.hpp"
#include <tilelint/validation.hpp>

using namespace ck::validation;
using Good = Xdl<FRONT, 256, AFTER_BLOCK>;

// CHECK: error: {{.*}}tilelint: this type is not one of the DeviceGroupedConvFwd* implementations
bool NotAnOperation = TemplateParameterValidator<int>::IsValid();
// CHECK: error: {{.*}}tilelint: this type is not one of
TemplateParameterValidator<DeviceGroupedConvFwd<2, NHWGC>> Interface;
struct Derived : Good {};
// CHECK: error: {{.*}}tilelint: this type is not one of
bool Runs = RuntimeParameterValidator<Derived>::Validate(1, 1, 1, 1, {}, {});

namespace ck::tensor_operation::device {
template <int, class> struct DeviceGroupedConvFwdMultipleABD_Wmma_CShuffle_V3;
}
// CHECK: error: {{.*}}tilelint: this release of CK orders the template's parameters in a way
TemplateParameterValidator<DeviceGroupedConvFwdMultipleABD_Wmma_CShuffle_V3<2, int>> LookAlike;

// CHECK: error: {{.*}}tilelint: the revision (TILELINT_CK) must be 2024, 2025, 2025-late, 2026 or latest
TemplateParameterValidator<Good, 2023> NoSuchRevision;
// CHECK: error: {{.*}}tilelint: the target (TILELINT_TARGET) must name AMD GPUs
TemplateParameterValidator<Good, 2026, Target("gfx942,MI300")> NoSuchTarget;

// Clang 19 takes only a literal as the message.
// OLD: error: {{.*}}tilelint: illegal template arguments
// NEW: error: {{.*}}BlockSize is 192, but {{.*}} [tilelint-ck-block-size]
bool Required = TemplateParameterValidator<Xdl<FRONT, 192, AFTER_BLOCK>>::Require();
