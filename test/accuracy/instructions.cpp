// The table of GPUs agrees with the matrix instructions that LLVM's assembler has for each. Every
// instruction that is named below becomes a macro of 1 or 0.
// RUN: for GPU in gfx908 gfx90a gfx942 gfx1030 gfx1100 gfx1201 %if !llvm-19 %{ gfx950 gfx1250 %}; do \
// RUN:   FLAGS=$(for I in $(grep -oE '\<v_[mw][a-z0-9_]+' %s | sort -u); do \
// RUN:     (echo $I | llvm-mc -triple=amdgcn -mcpu=$GPU 2>&1 || true) | grep -q 'too few operands' && echo -D$I=1 || echo -D$I=0; done); \
// RUN:   clang++ -std=c++17 -fsyntax-only -I%root/lib -DPROCESSOR=\"$GPU\" $FLAGS %s || exit 1; done

#include "rules/ck/Target.h"

using namespace tilelint::ck;
constexpr const TargetInfo &GPU = infoOf(targetsNamed(PROCESSOR).front());

// The lanes of a wave share an operand of M x K elements.
constexpr Int perLane(bool Exists, Int M, Int K) { return Exists ? M * K / GPU.WaveSize : 0; }
// gfx11 gives the whole operand to each half of a wave.
constexpr Int perHalfWave(bool Exists) { return Exists ? 16 : 0; }

static_assert(GPU.has(Capability::Mfma) == v_mfma_f32_32x32x8f16);
#if v_mfma_f32_32x32x8f16
static_assert(GPU.K.F32 == perLane(v_mfma_f32_32x32x2f32, 32, 2));
static_assert(GPU.K.F16 == perLane(true, 32, 8));
static_assert(GPU.K.BF16 == perLane(true, 32, v_mfma_f32_32x32x8bf16_1k ? 8 : 4));
static_assert(GPU.K.I8 == perLane(true, 32, v_mfma_i32_32x32x16_i8 ? 16 : 8));
static_assert(GPU.has(Capability::Float64) == v_mfma_f64_16x16x4f64 && GPU.K.F64 == perLane(true, 16, 4));
// CK emulates this one on older GPUs.
static_assert(GPU.K.Float8 == perLane(true, 32, 16));
static_assert(GPU.DoubleRateK.F16 == perLane(v_mfma_f32_32x32x16_f16, 32, 16));
static_assert(GPU.DoubleRateK.BF16 == perLane(v_mfma_f32_32x32x16_bf16, 32, 16));
static_assert(GPU.DoubleRateK.I8 == perLane(v_mfma_i32_32x32x32_i8, 32, 32));
static_assert(GPU.DoubleRateK.Float8 == perLane(v_mfma_f32_32x32x64_f8f6f4, 32, 64));
// gfx950 has no tf32 instruction, and CK builds one from three of bhalf_t.
static_assert(GPU.K.TF32 == (GPU.DoubleRateK.BF16 != 0 ? GPU.DoubleRateK.BF16 : v_mfma_f32_32x32x4_xf32 ? 2 : GPU.K.F32));
#elif v_wmma_f32_16x16x32_f16
static_assert(GPU.has(Capability::WideWmma) && GPU.K.F16 == perLane(true, 16, 32));
static_assert(GPU.K.BF16 == perLane(v_wmma_f32_16x16x32_bf16, 16, 32));
static_assert(GPU.K.F32 == perLane(v_wmma_f32_16x16x4_f32, 16, 4));
static_assert(GPU.K.I8 == perLane(v_wmma_i32_16x16x64_iu8, 16, 64));
static_assert(GPU.K.Float8 == perLane(v_wmma_f32_16x16x64_fp8_bf8, 16, 64));
static_assert(GPU.DoubleRateK.Float8 == perLane(v_wmma_f32_16x16x128_fp8_bf8, 16, 128));
#elif v_wmma_f32_16x16x16_fp8_bf8
static_assert(GPU.has(Capability::HalfWaveK) && GPU.K.F16 == perLane(true, 16, 16));
static_assert(GPU.K.BF16 == perLane(v_wmma_f32_16x16x16_bf16, 16, 16));
static_assert(GPU.K.I8 == perLane(v_wmma_i32_16x16x16_iu8, 16, 16));
static_assert(GPU.K.Float8 == perLane(v_wmma_f32_16x16x16_fp8_bf8, 16, 16));
#elif v_wmma_f32_16x16x16_f16
static_assert(GPU.has(Capability::Wmma) && !GPU.has(Capability::Float8) && GPU.K.F16 == perHalfWave(true));
static_assert(GPU.K.BF16 == perHalfWave(v_wmma_f32_16x16x16_bf16));
static_assert(GPU.K.I8 == perHalfWave(v_wmma_i32_16x16x16_iu8));
#else
static_assert(!GPU.has(Capability::Wmma));
#endif
