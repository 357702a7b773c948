// Written by the target `assembly`, from the formulas that kernels/schedule/main.cc lists.
//
// A routine has no branch, and no address that depends on its data. Each line says what it does
// in every lane: a[i] is limb i of the argument a, as it was on entry, and tN is the Nth result.
// Operands are in AT&T's order. What follows an arrow is a store.
#include <cet.h>

.macro begin_routine name, spill_bytes
    .text
    .p2align 6
    .globl \name
    .hidden \name
    .type \name, @function
\name:
    .cfi_startproc
    _CET_ENDBR
    push %rbp
    .cfi_def_cfa_offset 16
    .cfi_offset %rbp, -16
    mov %rsp, %rbp
    .cfi_def_cfa_register %rbp
    and $-32, %rsp
    sub $\spill_bytes, %rsp
.endm

.macro end_routine name
    leave
    .cfi_def_cfa %rsp, 8
    ret
    .cfi_endproc
    .size \name, . - \name
.endm

// multiply_into<P25519Fma>(out in %rdi, a in %rsi, b in %rdx)
begin_routine limbslice_25519_multiply, 0
    vmovapd     0(%rsi), %ymm0                   // a[0]
    vmovapd     0(%rdx), %ymm1                   // b[0]
    vfmadd213pd .Lk1(%rip), %ymm0, %ymm1         // t1 = a[0] * b[0] + k1
    vmovapd     32(%rdx), %ymm2                  // b[1]
    vfmadd213pd .Lk2(%rip), %ymm0, %ymm2         // t2 = a[0] * b[1] + k2
    vmovapd     64(%rdx), %ymm3                  // b[2]
    vfmadd213pd .Lk3(%rip), %ymm0, %ymm3         // t3 = a[0] * b[2] + k3
    vmovapd     96(%rdx), %ymm4                  // b[3]
    vfmadd213pd .Lk4(%rip), %ymm0, %ymm4         // t4 = a[0] * b[3] + k4
    vmovapd     128(%rdx), %ymm5                 // b[4]
    vfmadd213pd .Lk5(%rip), %ymm0, %ymm5         // t5 = a[0] * b[4] + k5
    vmovapd     160(%rdx), %ymm6                 // b[5]
    vfmadd213pd .Lk6(%rip), %ymm0, %ymm6         // t6 = a[0] * b[5] + k6
    vmovapd     .Lk1(%rip), %ymm7                // k1
    vsubpd      %ymm1, %ymm7, %ymm8              // t7 = k1 - t1
    vmovapd     .Lk2(%rip), %ymm9                // k2
    vsubpd      %ymm2, %ymm9, %ymm10             // t8 = k2 - t2
    vmovapd     0(%rdx), %ymm11                  // b[0]
    vfmadd132pd 32(%rsi), %ymm2, %ymm11          // t9 = a[1] * b[0] + t2
    vmovapd     32(%rsi), %ymm12                 // a[1]
    vmulpd      .Lk7(%rip), %ymm12, %ymm13       // t10 = a[1] * k7
    vmovapd     .Lk3(%rip), %ymm14               // k3
    vsubpd      %ymm3, %ymm14, %ymm15            // t11 = k3 - t3
    vmovapd     .Lk4(%rip), %ymm14               // k4
    vsubpd      %ymm4, %ymm14, %ymm14            // t12 = k4 - t4
    vfmadd231pd 0(%rdx), %ymm0, %ymm8            // t13 = a[0] * b[0] + t7
    vfmadd231pd 32(%rdx), %ymm0, %ymm10          // t14 = a[0] * b[1] + t8
    vfmadd231pd 64(%rdx), %ymm0, %ymm15          // t15 = a[0] * b[2] + t11
    vfmadd231pd 96(%rdx), %ymm0, %ymm14          // t16 = a[0] * b[3] + t12
    vmovapd     .Lk5(%rip), %ymm9                // k5
    vsubpd      %ymm5, %ymm9, %ymm9              // t17 = k5 - t5
    vsubpd      %ymm11, %ymm2, %ymm2             // t18 = t2 - t9
    vfmadd231pd 128(%rdx), %ymm0, %ymm9          // t19 = a[0] * b[4] + t17
    vmovapd     .Lk6(%rip), %ymm7                // k6
    vsubpd      %ymm6, %ymm7, %ymm7              // t20 = k6 - t6
    vfmadd231pd 0(%rdx), %ymm12, %ymm2           // t21 = a[1] * b[0] + t18
    vfmadd231pd 160(%rdx), %ymm0, %ymm7          // t22 = a[0] * b[5] + t20
    vaddpd      %ymm2, %ymm10, %ymm10            // t23 = t14 + t21
    vmovapd     32(%rdx), %ymm0                  // b[1]
    vfmadd132pd %ymm12, %ymm3, %ymm0             // t24 = a[1] * b[1] + t3
    vsubpd      %ymm0, %ymm3, %ymm3              // t25 = t3 - t24
    vfmadd231pd 32(%rdx), %ymm12, %ymm3          // t26 = a[1] * b[1] + t25
    vaddpd      %ymm3, %ymm15, %ymm15            // t27 = t15 + t26
    vmovapd     64(%rdx), %ymm2                  // b[2]
    vfmadd132pd %ymm12, %ymm4, %ymm2             // t28 = a[1] * b[2] + t4
    vsubpd      %ymm2, %ymm4, %ymm4              // t29 = t4 - t28
    vfmadd231pd 64(%rdx), %ymm12, %ymm4          // t30 = a[1] * b[2] + t29
    vaddpd      %ymm4, %ymm14, %ymm14            // t31 = t16 + t30
    vmovapd     96(%rdx), %ymm3                  // b[3]
    vfmadd132pd %ymm12, %ymm5, %ymm3             // t32 = a[1] * b[3] + t5
    vsubpd      %ymm3, %ymm5, %ymm5              // t33 = t5 - t32
    vfmadd231pd 96(%rdx), %ymm12, %ymm5          // t34 = a[1] * b[3] + t33
    vaddpd      %ymm5, %ymm9, %ymm9              // t35 = t19 + t34
    vmovapd     128(%rdx), %ymm4                 // b[4]
    vfmadd132pd %ymm12, %ymm6, %ymm4             // t36 = a[1] * b[4] + t6
    vsubpd      %ymm4, %ymm6, %ymm6              // t37 = t6 - t36
    vfmadd231pd 128(%rdx), %ymm12, %ymm6         // t38 = a[1] * b[4] + t37
    vaddpd      %ymm6, %ymm7, %ymm7              // t39 = t22 + t38
    vmovapd     160(%rdx), %ymm5                 // b[5]
    vfmadd132pd %ymm13, %ymm1, %ymm5             // t40 = t10 * b[5] + t1
    vsubpd      %ymm5, %ymm1, %ymm1              // t41 = t1 - t40
    vfmadd231pd 160(%rdx), %ymm13, %ymm1         // t42 = t10 * b[5] + t41
    vaddpd      %ymm1, %ymm8, %ymm8              // t43 = t13 + t42
    vmovapd     0(%rdx), %ymm1                   // b[0]
    vfmadd132pd 64(%rsi), %ymm0, %ymm1           // t44 = a[2] * b[0] + t24
    vsubpd      %ymm1, %ymm0, %ymm0              // t45 = t24 - t44
    vmovapd     64(%rsi), %ymm6                  // a[2]
    vfmadd231pd 0(%rdx), %ymm6, %ymm0            // t46 = a[2] * b[0] + t45
    vaddpd      %ymm0, %ymm15, %ymm15            // t47 = t27 + t46
    vmovapd     32(%rdx), %ymm0                  // b[1]
    vfmadd132pd %ymm6, %ymm2, %ymm0              // t48 = a[2] * b[1] + t28
    vsubpd      %ymm0, %ymm2, %ymm2              // t49 = t28 - t48
    vfmadd231pd 32(%rdx), %ymm6, %ymm2           // t50 = a[2] * b[1] + t49
    vaddpd      %ymm2, %ymm14, %ymm14            // t51 = t31 + t50
    vmovapd     64(%rdx), %ymm2                  // b[2]
    vfmadd132pd %ymm6, %ymm3, %ymm2              // t52 = a[2] * b[2] + t32
    vsubpd      %ymm2, %ymm3, %ymm3              // t53 = t32 - t52
    vfmadd231pd 64(%rdx), %ymm6, %ymm3           // t54 = a[2] * b[2] + t53
    vaddpd      %ymm3, %ymm9, %ymm9              // t55 = t35 + t54
    vmovapd     96(%rdx), %ymm3                  // b[3]
    vfmadd132pd %ymm6, %ymm4, %ymm3              // t56 = a[2] * b[3] + t36
    vsubpd      %ymm3, %ymm4, %ymm4              // t57 = t36 - t56
    vfmadd231pd 96(%rdx), %ymm6, %ymm4           // t58 = a[2] * b[3] + t57
    vaddpd      %ymm4, %ymm7, %ymm7              // t59 = t39 + t58
    vmulpd      .Lk7(%rip), %ymm6, %ymm6         // t60 = a[2] * k7
    vmovapd     128(%rdx), %ymm4                 // b[4]
    vfmadd132pd %ymm6, %ymm5, %ymm4              // t61 = t60 * b[4] + t40
    vsubpd      %ymm4, %ymm5, %ymm5              // t62 = t40 - t61
    vfmadd231pd 128(%rdx), %ymm6, %ymm5          // t63 = t60 * b[4] + t62
    vaddpd      %ymm5, %ymm8, %ymm8              // t64 = t43 + t63
    vmovapd     160(%rdx), %ymm5                 // b[5]
    vfmadd132pd %ymm6, %ymm11, %ymm5             // t65 = t60 * b[5] + t9
    vsubpd      %ymm5, %ymm11, %ymm11            // t66 = t9 - t65
    vfmadd231pd 160(%rdx), %ymm6, %ymm11         // t67 = t60 * b[5] + t66
    vaddpd      %ymm11, %ymm10, %ymm10           // t68 = t23 + t67
    vmovapd     0(%rdx), %ymm6                   // b[0]
    vfmadd132pd 96(%rsi), %ymm0, %ymm6           // t69 = a[3] * b[0] + t48
    vsubpd      %ymm6, %ymm0, %ymm0              // t70 = t48 - t69
    vmovapd     96(%rsi), %ymm11                 // a[3]
    vfmadd231pd 0(%rdx), %ymm11, %ymm0           // t71 = a[3] * b[0] + t70
    vaddpd      %ymm0, %ymm14, %ymm14            // t72 = t51 + t71
    vmovapd     32(%rdx), %ymm0                  // b[1]
    vfmadd132pd %ymm11, %ymm2, %ymm0             // t73 = a[3] * b[1] + t52
    vsubpd      %ymm0, %ymm2, %ymm2              // t74 = t52 - t73
    vfmadd231pd 32(%rdx), %ymm11, %ymm2          // t75 = a[3] * b[1] + t74
    vaddpd      %ymm2, %ymm9, %ymm9              // t76 = t55 + t75
    vmovapd     64(%rdx), %ymm2                  // b[2]
    vfmadd132pd %ymm11, %ymm3, %ymm2             // t77 = a[3] * b[2] + t56
    vsubpd      %ymm2, %ymm3, %ymm3              // t78 = t56 - t77
    vfmadd231pd 64(%rdx), %ymm11, %ymm3          // t79 = a[3] * b[2] + t78
    vaddpd      %ymm3, %ymm7, %ymm7              // t80 = t59 + t79
    vmulpd      .Lk7(%rip), %ymm11, %ymm11       // t81 = a[3] * k7
    vmovapd     96(%rdx), %ymm3                  // b[3]
    vfmadd132pd %ymm11, %ymm4, %ymm3             // t82 = t81 * b[3] + t61
    vsubpd      %ymm3, %ymm4, %ymm4              // t83 = t61 - t82
    vfmadd231pd 96(%rdx), %ymm11, %ymm4          // t84 = t81 * b[3] + t83
    vaddpd      %ymm4, %ymm8, %ymm8              // t85 = t64 + t84
    vmovapd     128(%rdx), %ymm4                 // b[4]
    vfmadd132pd %ymm11, %ymm5, %ymm4             // t86 = t81 * b[4] + t65
    vsubpd      %ymm4, %ymm5, %ymm5              // t87 = t65 - t86
    vfmadd231pd 128(%rdx), %ymm11, %ymm5         // t88 = t81 * b[4] + t87
    vaddpd      %ymm5, %ymm10, %ymm10            // t89 = t68 + t88
    vmovapd     160(%rdx), %ymm5                 // b[5]
    vfmadd132pd %ymm11, %ymm1, %ymm5             // t90 = t81 * b[5] + t44
    vsubpd      %ymm5, %ymm1, %ymm1              // t91 = t44 - t90
    vfmadd231pd 160(%rdx), %ymm11, %ymm1         // t92 = t81 * b[5] + t91
    vaddpd      %ymm1, %ymm15, %ymm15            // t93 = t47 + t92
    vmovapd     0(%rdx), %ymm1                   // b[0]
    vfmadd132pd 128(%rsi), %ymm0, %ymm1          // t94 = a[4] * b[0] + t73
    vsubpd      %ymm1, %ymm0, %ymm0              // t95 = t73 - t94
    vmovapd     128(%rsi), %ymm11                // a[4]
    vfmadd231pd 0(%rdx), %ymm11, %ymm0           // t96 = a[4] * b[0] + t95
    vaddpd      %ymm0, %ymm9, %ymm9              // t97 = t76 + t96
    vmovapd     32(%rdx), %ymm0                  // b[1]
    vfmadd132pd %ymm11, %ymm2, %ymm0             // t98 = a[4] * b[1] + t77
    vsubpd      %ymm0, %ymm2, %ymm2              // t99 = t77 - t98
    vfmadd231pd 32(%rdx), %ymm11, %ymm2          // t100 = a[4] * b[1] + t99
    vaddpd      %ymm2, %ymm7, %ymm7              // t101 = t80 + t100
    vmulpd      .Lk7(%rip), %ymm11, %ymm11       // t102 = a[4] * k7
    vmovapd     64(%rdx), %ymm2                  // b[2]
    vfmadd132pd %ymm11, %ymm3, %ymm2             // t103 = t102 * b[2] + t82
    vsubpd      %ymm2, %ymm3, %ymm3              // t104 = t82 - t103
    vfmadd231pd 64(%rdx), %ymm11, %ymm3          // t105 = t102 * b[2] + t104
    vaddpd      %ymm3, %ymm8, %ymm8              // t106 = t85 + t105
    vmovapd     96(%rdx), %ymm3                  // b[3]
    vfmadd132pd %ymm11, %ymm4, %ymm3             // t107 = t102 * b[3] + t86
    vsubpd      %ymm3, %ymm4, %ymm4              // t108 = t86 - t107
    vfmadd231pd 96(%rdx), %ymm11, %ymm4          // t109 = t102 * b[3] + t108
    vaddpd      %ymm4, %ymm10, %ymm10            // t110 = t89 + t109
    vmovapd     128(%rdx), %ymm4                 // b[4]
    vfmadd132pd %ymm11, %ymm5, %ymm4             // t111 = t102 * b[4] + t90
    vsubpd      %ymm4, %ymm5, %ymm5              // t112 = t90 - t111
    vfmadd231pd 128(%rdx), %ymm11, %ymm5         // t113 = t102 * b[4] + t112
    vaddpd      %ymm5, %ymm15, %ymm15            // t114 = t93 + t113
    vmovapd     160(%rdx), %ymm5                 // b[5]
    vfmadd132pd %ymm11, %ymm6, %ymm5             // t115 = t102 * b[5] + t69
    vsubpd      %ymm5, %ymm6, %ymm6              // t116 = t69 - t115
    vfmadd231pd 160(%rdx), %ymm11, %ymm6         // t117 = t102 * b[5] + t116
    vaddpd      %ymm6, %ymm14, %ymm14            // t118 = t72 + t117
    vmovapd     0(%rdx), %ymm6                   // b[0]
    vfmadd132pd 160(%rsi), %ymm0, %ymm6          // t119 = a[5] * b[0] + t98
    vsubpd      %ymm6, %ymm0, %ymm0              // t120 = t98 - t119
    vsubpd      .Lk6(%rip), %ymm6, %ymm6         // t121 = t119 - k6
    vmovapd     160(%rsi), %ymm11                // a[5]
    vfmadd231pd 0(%rdx), %ymm11, %ymm0           // t122 = a[5] * b[0] + t120
    vaddpd      %ymm0, %ymm7, %ymm7              // t123 = t101 + t122
    vmulpd      .Lk7(%rip), %ymm11, %ymm11       // t124 = a[5] * k7
    vmovapd     32(%rdx), %ymm0                  // b[1]
    vfmadd132pd %ymm11, %ymm2, %ymm0             // t125 = t124 * b[1] + t103
    vsubpd      %ymm0, %ymm2, %ymm2              // t126 = t103 - t125
    vsubpd      .Lk1(%rip), %ymm0, %ymm0         // t127 = t125 - k1
    vfmadd231pd 32(%rdx), %ymm11, %ymm2          // t128 = t124 * b[1] + t126
    vaddpd      %ymm2, %ymm8, %ymm8              // t129 = t106 + t128
    vmovapd     64(%rdx), %ymm2                  // b[2]
    vfmadd132pd %ymm11, %ymm3, %ymm2             // t130 = t124 * b[2] + t107
    vfmadd231pd .Lk7(%rip), %ymm6, %ymm8         // t131 = t121 * k7 + t129
    vsubpd      %ymm2, %ymm3, %ymm3              // t132 = t107 - t130
    vsubpd      .Lk2(%rip), %ymm2, %ymm2         // t133 = t130 - k2
    vfmadd231pd 64(%rdx), %ymm11, %ymm3          // t134 = t124 * b[2] + t132
    vaddpd      %ymm3, %ymm10, %ymm10            // t135 = t110 + t134
    vmovapd     96(%rdx), %ymm3                  // b[3]
    vfmadd132pd %ymm11, %ymm4, %ymm3             // t136 = t124 * b[3] + t111
    vaddpd      %ymm0, %ymm10, %ymm10            // t137 = t135 + t127
    vsubpd      %ymm3, %ymm4, %ymm4              // t138 = t111 - t136
    vsubpd      .Lk3(%rip), %ymm3, %ymm3         // t139 = t136 - k3
    vfmadd231pd 96(%rdx), %ymm11, %ymm4          // t140 = t124 * b[3] + t138
    vaddpd      %ymm4, %ymm15, %ymm15            // t141 = t114 + t140
    vmovapd     128(%rdx), %ymm0                 // b[4]
    vfmadd132pd %ymm11, %ymm5, %ymm0             // t142 = t124 * b[4] + t115
    vaddpd      %ymm2, %ymm15, %ymm15            // t143 = t141 + t133
    vaddpd      .Lk8(%rip), %ymm8, %ymm2         // t144 = t131 + k8
    vsubpd      %ymm0, %ymm5, %ymm5              // t145 = t115 - t142
    vsubpd      .Lk4(%rip), %ymm0, %ymm0         // t146 = t142 - k4
    vsubpd      .Lk8(%rip), %ymm2, %ymm2         // t147 = t144 - k8
    vfmadd231pd 128(%rdx), %ymm11, %ymm5         // t148 = t124 * b[4] + t145
    vsubpd      %ymm2, %ymm8, %ymm8              // t149 = t131 - t147
    vaddpd      %ymm5, %ymm14, %ymm14            // t150 = t118 + t148
    vmovapd     160(%rdx), %ymm4                 // b[5]
    vfmadd132pd %ymm11, %ymm1, %ymm4             // t151 = t124 * b[5] + t94
    vaddpd      %ymm3, %ymm14, %ymm14            // t152 = t150 + t139
    vaddpd      .Lk9(%rip), %ymm10, %ymm3        // t153 = t137 + k9
    vsubpd      %ymm4, %ymm1, %ymm1              // t154 = t94 - t151
    vsubpd      .Lk5(%rip), %ymm4, %ymm4         // t155 = t151 - k5
    vsubpd      .Lk9(%rip), %ymm3, %ymm3         // t156 = t153 - k9
    vfmadd231pd 160(%rdx), %ymm11, %ymm1         // t157 = t124 * b[5] + t154
    vaddpd      %ymm4, %ymm7, %ymm7              // t158 = t123 + t155
    vaddpd      .Lk10(%rip), %ymm15, %ymm4       // t159 = t143 + k10
    vaddpd      .Lk11(%rip), %ymm14, %ymm5       // t160 = t152 + k11
    vsubpd      %ymm3, %ymm10, %ymm10            // t161 = t137 - t156
    vsubpd      .Lk10(%rip), %ymm4, %ymm4        // t162 = t159 - k10
    vaddpd      %ymm1, %ymm9, %ymm9              // t163 = t97 + t157
    vsubpd      .Lk11(%rip), %ymm5, %ymm5        // t164 = t160 - k11
    vaddpd      .Lk13(%rip), %ymm7, %ymm1        // t165 = t158 + k13
    vaddpd      %ymm2, %ymm10, %ymm10            // t166 = t161 + t147
    vmovapd     %ymm10, 32(%rdi)                 // t166 -> out[1]
    vsubpd      %ymm4, %ymm15, %ymm15            // t167 = t143 - t162
    vaddpd      %ymm0, %ymm9, %ymm9              // t168 = t163 + t146
    vsubpd      %ymm5, %ymm14, %ymm14            // t169 = t152 - t164
    vsubpd      .Lk13(%rip), %ymm1, %ymm1        // t170 = t165 - k13
    vaddpd      %ymm3, %ymm15, %ymm15            // t171 = t167 + t156
    vmovapd     %ymm15, 64(%rdi)                 // t171 -> out[2]
    vaddpd      .Lk12(%rip), %ymm9, %ymm0        // t172 = t168 + k12
    vaddpd      %ymm4, %ymm14, %ymm14            // t173 = t169 + t162
    vmovapd     %ymm14, 96(%rdi)                 // t173 -> out[3]
    vsubpd      %ymm1, %ymm7, %ymm7              // t174 = t158 - t170
    vfmadd231pd .Lk7(%rip), %ymm1, %ymm8         // t175 = t170 * k7 + t149
    vmovapd     %ymm8, 0(%rdi)                   // t175 -> out[0]
    vsubpd      .Lk12(%rip), %ymm0, %ymm0        // t176 = t172 - k12
    vsubpd      %ymm0, %ymm9, %ymm9              // t177 = t168 - t176
    vaddpd      %ymm0, %ymm7, %ymm7              // t178 = t174 + t176
    vmovapd     %ymm7, 160(%rdi)                 // t178 -> out[5]
    vaddpd      %ymm5, %ymm9, %ymm9              // t179 = t177 + t164
    vmovapd     %ymm9, 128(%rdi)                 // t179 -> out[4]
end_routine limbslice_25519_multiply

// square_into<P25519Fma>(out in %rdi, a in %rsi)
begin_routine limbslice_25519_square, 0
    vmovapd     0(%rsi), %ymm0                   // a[0]
    vmovapd     .Lk1(%rip), %ymm1                // k1
    vfmadd231pd %ymm0, %ymm0, %ymm1              // t1 = a[0] * a[0] + k1
    vmulpd      .Lk14(%rip), %ymm0, %ymm2        // t2 = a[0] * k14
    vmovapd     32(%rsi), %ymm3                  // a[1]
    vmulpd      .Lk14(%rip), %ymm3, %ymm4        // t3 = a[1] * k14
    vmovapd     .Lk2(%rip), %ymm5                // k2
    vfmadd231pd %ymm3, %ymm2, %ymm5              // t4 = t2 * a[1] + k2
    vmovapd     64(%rsi), %ymm6                  // a[2]
    vfmadd213pd .Lk3(%rip), %ymm2, %ymm6         // t5 = t2 * a[2] + k3
    vmovapd     .Lk1(%rip), %ymm7                // k1
    vsubpd      %ymm1, %ymm7, %ymm8              // t6 = k1 - t1
    vmovapd     96(%rsi), %ymm9                  // a[3]
    vfmadd213pd .Lk4(%rip), %ymm2, %ymm9         // t7 = t2 * a[3] + k4
    vmovapd     128(%rsi), %ymm10                // a[4]
    vfmadd213pd .Lk5(%rip), %ymm2, %ymm10        // t8 = t2 * a[4] + k5
    vmovapd     160(%rsi), %ymm11                // a[5]
    vfmadd213pd .Lk6(%rip), %ymm2, %ymm11        // t9 = t2 * a[5] + k6
    vmulpd      .Lk15(%rip), %ymm3, %ymm12       // t10 = a[1] * k15
    vfmadd231pd %ymm0, %ymm0, %ymm8              // t11 = a[0] * a[0] + t6
    vmovapd     .Lk2(%rip), %ymm0                // k2
    vsubpd      %ymm5, %ymm0, %ymm13             // t12 = k2 - t4
    vmovapd     .Lk3(%rip), %ymm14               // k3
    vsubpd      %ymm6, %ymm14, %ymm15            // t13 = k3 - t5
    vfmadd231pd %ymm3, %ymm2, %ymm13             // t14 = t2 * a[1] + t12
    vfmadd231pd 64(%rsi), %ymm2, %ymm15          // t15 = t2 * a[2] + t13
    vmovapd     .Lk4(%rip), %ymm14               // k4
    vsubpd      %ymm9, %ymm14, %ymm14            // t16 = k4 - t7
    vfmadd231pd 96(%rsi), %ymm2, %ymm14          // t17 = t2 * a[3] + t16
    vmovapd     .Lk5(%rip), %ymm0                // k5
    vsubpd      %ymm10, %ymm0, %ymm0             // t18 = k5 - t8
    vfmadd231pd 128(%rsi), %ymm2, %ymm0          // t19 = t2 * a[4] + t18
    vmovapd     .Lk6(%rip), %ymm7                // k6
    vsubpd      %ymm11, %ymm7, %ymm7             // t20 = k6 - t9
    vfmadd231pd 160(%rsi), %ymm2, %ymm7          // t21 = t2 * a[5] + t20
    vmovapd     %ymm6, %ymm2                     // t5
    vfmadd231pd %ymm3, %ymm3, %ymm2              // t22 = a[1] * a[1] + t5
    vsubpd      %ymm2, %ymm6, %ymm6              // t23 = t5 - t22
    vfmadd231pd %ymm3, %ymm3, %ymm6              // t24 = a[1] * a[1] + t23
    vaddpd      %ymm6, %ymm15, %ymm15            // t25 = t15 + t24
    vmovapd     64(%rsi), %ymm3                  // a[2]
    vfmadd132pd %ymm4, %ymm9, %ymm3              // t26 = t3 * a[2] + t7
    vsubpd      %ymm3, %ymm9, %ymm9              // t27 = t7 - t26
    vfmadd231pd 64(%rsi), %ymm4, %ymm9           // t28 = t3 * a[2] + t27
    vaddpd      %ymm9, %ymm14, %ymm14            // t29 = t17 + t28
    vmovapd     96(%rsi), %ymm6                  // a[3]
    vfmadd132pd %ymm4, %ymm10, %ymm6             // t30 = t3 * a[3] + t8
    vsubpd      %ymm6, %ymm10, %ymm10            // t31 = t8 - t30
    vfmadd231pd 96(%rsi), %ymm4, %ymm10          // t32 = t3 * a[3] + t31
    vaddpd      %ymm10, %ymm0, %ymm0             // t33 = t19 + t32
    vmovapd     128(%rsi), %ymm9                 // a[4]
    vfmadd132pd %ymm4, %ymm11, %ymm9             // t34 = t3 * a[4] + t9
    vsubpd      %ymm9, %ymm11, %ymm11            // t35 = t9 - t34
    vfmadd231pd 128(%rsi), %ymm4, %ymm11         // t36 = t3 * a[4] + t35
    vaddpd      %ymm11, %ymm7, %ymm7             // t37 = t21 + t36
    vmovapd     160(%rsi), %ymm4                 // a[5]
    vfmadd132pd %ymm12, %ymm1, %ymm4             // t38 = t10 * a[5] + t1
    vsubpd      %ymm4, %ymm1, %ymm1              // t39 = t1 - t38
    vfmadd231pd 160(%rsi), %ymm12, %ymm1         // t40 = t10 * a[5] + t39
    vaddpd      %ymm1, %ymm8, %ymm8              // t41 = t11 + t40
    vmovapd     64(%rsi), %ymm1                  // a[2]
    vfmadd132pd 64(%rsi), %ymm6, %ymm1           // t42 = a[2] * a[2] + t30
    vsubpd      %ymm1, %ymm6, %ymm6              // t43 = t30 - t42
    vmovapd     64(%rsi), %ymm10                 // a[2]
    vfmadd231pd %ymm10, %ymm10, %ymm6            // t44 = a[2] * a[2] + t43
    vaddpd      %ymm6, %ymm0, %ymm0              // t45 = t33 + t44
    vmulpd      .Lk14(%rip), %ymm10, %ymm6       // t46 = a[2] * k14
    vmovapd     96(%rsi), %ymm11                 // a[3]
    vfmadd132pd %ymm6, %ymm9, %ymm11             // t47 = t46 * a[3] + t34
    vsubpd      %ymm11, %ymm9, %ymm9             // t48 = t34 - t47
    vfmadd231pd 96(%rsi), %ymm6, %ymm9           // t49 = t46 * a[3] + t48
    vaddpd      %ymm9, %ymm7, %ymm7              // t50 = t37 + t49
    vmulpd      .Lk15(%rip), %ymm10, %ymm10      // t51 = a[2] * k15
    vmovapd     128(%rsi), %ymm6                 // a[4]
    vfmadd132pd %ymm10, %ymm4, %ymm6             // t52 = t51 * a[4] + t38
    vsubpd      %ymm6, %ymm4, %ymm4              // t53 = t38 - t52
    vfmadd231pd 128(%rsi), %ymm10, %ymm4         // t54 = t51 * a[4] + t53
    vaddpd      %ymm4, %ymm8, %ymm8              // t55 = t41 + t54
    vmovapd     160(%rsi), %ymm4                 // a[5]
    vfmadd132pd %ymm10, %ymm5, %ymm4             // t56 = t51 * a[5] + t4
    vsubpd      %ymm4, %ymm5, %ymm5              // t57 = t4 - t56
    vfmadd231pd 160(%rsi), %ymm10, %ymm5         // t58 = t51 * a[5] + t57
    vsubpd      .Lk6(%rip), %ymm11, %ymm11       // t59 = t47 - k6
    vaddpd      %ymm5, %ymm13, %ymm13            // t60 = t14 + t58
    vmovapd     96(%rsi), %ymm5                  // a[3]
    vmulpd      .Lk7(%rip), %ymm5, %ymm9         // t61 = a[3] * k7
    vmovapd     %ymm6, %ymm10                    // t52
    vfmadd231pd %ymm5, %ymm9, %ymm10             // t62 = t61 * a[3] + t52
    vsubpd      %ymm10, %ymm6, %ymm6             // t63 = t52 - t62
    vsubpd      .Lk1(%rip), %ymm10, %ymm10       // t64 = t62 - k1
    vfmadd231pd %ymm5, %ymm9, %ymm6              // t65 = t61 * a[3] + t63
    vaddpd      %ymm6, %ymm8, %ymm8              // t66 = t55 + t65
    vmulpd      .Lk15(%rip), %ymm5, %ymm5        // t67 = a[3] * k15
    vmovapd     128(%rsi), %ymm6                 // a[4]
    vfmadd132pd %ymm5, %ymm4, %ymm6              // t68 = t67 * a[4] + t56
    vfmadd231pd .Lk7(%rip), %ymm11, %ymm8        // t69 = t59 * k7 + t66
    vsubpd      %ymm6, %ymm4, %ymm4              // t70 = t56 - t68
    vsubpd      .Lk2(%rip), %ymm6, %ymm6         // t71 = t68 - k2
    vfmadd231pd 128(%rsi), %ymm5, %ymm4          // t72 = t67 * a[4] + t70
    vaddpd      %ymm4, %ymm13, %ymm13            // t73 = t60 + t72
    vmovapd     160(%rsi), %ymm4                 // a[5]
    vfmadd132pd %ymm5, %ymm2, %ymm4              // t74 = t67 * a[5] + t22
    vaddpd      %ymm10, %ymm13, %ymm13           // t75 = t73 + t64
    vsubpd      %ymm4, %ymm2, %ymm2              // t76 = t22 - t74
    vfmadd231pd 160(%rsi), %ymm5, %ymm2          // t77 = t67 * a[5] + t76
    vmovapd     128(%rsi), %ymm5                 // a[4]
    vmulpd      .Lk7(%rip), %ymm5, %ymm9         // t78 = a[4] * k7
    vaddpd      %ymm2, %ymm15, %ymm15            // t79 = t25 + t77
    vmovapd     %ymm4, %ymm2                     // t74
    vfmadd231pd %ymm5, %ymm9, %ymm2              // t80 = t78 * a[4] + t74
    vsubpd      %ymm2, %ymm4, %ymm4              // t81 = t74 - t80
    vsubpd      .Lk3(%rip), %ymm2, %ymm2         // t82 = t80 - k3
    vfmadd231pd %ymm5, %ymm9, %ymm4              // t83 = t78 * a[4] + t81
    vmulpd      .Lk15(%rip), %ymm5, %ymm5        // t84 = a[4] * k15
    vaddpd      %ymm4, %ymm15, %ymm15            // t85 = t79 + t83
    vmovapd     160(%rsi), %ymm4                 // a[5]
    vfmadd132pd %ymm5, %ymm3, %ymm4              // t86 = t84 * a[5] + t26
    vaddpd      %ymm6, %ymm15, %ymm15            // t87 = t85 + t71
    vaddpd      .Lk8(%rip), %ymm8, %ymm6         // t88 = t69 + k8
    vsubpd      %ymm4, %ymm3, %ymm3              // t89 = t26 - t86
    vsubpd      .Lk4(%rip), %ymm4, %ymm4         // t90 = t86 - k4
    vsubpd      .Lk8(%rip), %ymm6, %ymm6         // t91 = t88 - k8
    vfmadd231pd 160(%rsi), %ymm5, %ymm3          // t92 = t84 * a[5] + t89
    vmovapd     160(%rsi), %ymm5                 // a[5]
    vmulpd      .Lk7(%rip), %ymm5, %ymm9         // t93 = a[5] * k7
    vsubpd      %ymm6, %ymm8, %ymm8              // t94 = t69 - t91
    vaddpd      %ymm3, %ymm14, %ymm14            // t95 = t29 + t92
    vmovapd     %ymm1, %ymm3                     // t42
    vfmadd231pd %ymm5, %ymm9, %ymm3              // t96 = t93 * a[5] + t42
    vaddpd      %ymm2, %ymm14, %ymm14            // t97 = t95 + t82
    vaddpd      .Lk9(%rip), %ymm13, %ymm2        // t98 = t75 + k9
    vsubpd      %ymm3, %ymm1, %ymm1              // t99 = t42 - t96
    vsubpd      .Lk5(%rip), %ymm3, %ymm3         // t100 = t96 - k5
    vsubpd      .Lk9(%rip), %ymm2, %ymm2         // t101 = t98 - k9
    vfmadd231pd %ymm5, %ymm9, %ymm1              // t102 = t93 * a[5] + t99
    vaddpd      %ymm3, %ymm7, %ymm7              // t103 = t50 + t100
    vaddpd      .Lk10(%rip), %ymm15, %ymm3       // t104 = t87 + k10
    vaddpd      .Lk11(%rip), %ymm14, %ymm5       // t105 = t97 + k11
    vsubpd      %ymm2, %ymm13, %ymm13            // t106 = t75 - t101
    vsubpd      .Lk10(%rip), %ymm3, %ymm3        // t107 = t104 - k10
    vaddpd      %ymm1, %ymm0, %ymm0              // t108 = t45 + t102
    vsubpd      .Lk11(%rip), %ymm5, %ymm5        // t109 = t105 - k11
    vaddpd      .Lk13(%rip), %ymm7, %ymm1        // t110 = t103 + k13
    vaddpd      %ymm6, %ymm13, %ymm13            // t111 = t106 + t91
    vmovapd     %ymm13, 32(%rdi)                 // t111 -> out[1]
    vsubpd      %ymm3, %ymm15, %ymm15            // t112 = t87 - t107
    vaddpd      %ymm4, %ymm0, %ymm0              // t113 = t108 + t90
    vsubpd      %ymm5, %ymm14, %ymm14            // t114 = t97 - t109
    vsubpd      .Lk13(%rip), %ymm1, %ymm1        // t115 = t110 - k13
    vaddpd      %ymm2, %ymm15, %ymm15            // t116 = t112 + t101
    vmovapd     %ymm15, 64(%rdi)                 // t116 -> out[2]
    vaddpd      .Lk12(%rip), %ymm0, %ymm2        // t117 = t113 + k12
    vaddpd      %ymm3, %ymm14, %ymm14            // t118 = t114 + t107
    vmovapd     %ymm14, 96(%rdi)                 // t118 -> out[3]
    vsubpd      %ymm1, %ymm7, %ymm7              // t119 = t103 - t115
    vfmadd231pd .Lk7(%rip), %ymm1, %ymm8         // t120 = t115 * k7 + t94
    vmovapd     %ymm8, 0(%rdi)                   // t120 -> out[0]
    vsubpd      .Lk12(%rip), %ymm2, %ymm2        // t121 = t117 - k12
    vsubpd      %ymm2, %ymm0, %ymm0              // t122 = t113 - t121
    vaddpd      %ymm2, %ymm7, %ymm7              // t123 = t119 + t121
    vmovapd     %ymm7, 160(%rdi)                 // t123 -> out[5]
    vaddpd      %ymm5, %ymm0, %ymm0              // t124 = t122 + t109
    vmovapd     %ymm0, 128(%rdi)                 // t124 -> out[4]
end_routine limbslice_25519_square

// MontgomeryParallel4<P25519Fma>::step(abcd in %rdi, constants in %rsi, swap in %rdx)
begin_routine limbslice_25519_ladder_step, 448
    vmovapd     0(%rdi), %ymm0                   // abcd[0]
    vperm2f128  $1, %ymm0, %ymm0, %ymm1          // t1 = halves of abcd[0], swapped
    vmovapd     32(%rdi), %ymm2                  // abcd[1]
    vperm2f128  $1, %ymm2, %ymm2, %ymm3          // t2 = halves of abcd[1], swapped
    vmovapd     64(%rdi), %ymm4                  // abcd[2]
    vperm2f128  $1, %ymm4, %ymm4, %ymm5          // t3 = halves of abcd[2], swapped
    vmovapd     96(%rdi), %ymm6                  // abcd[3]
    vperm2f128  $1, %ymm6, %ymm6, %ymm7          // t4 = halves of abcd[3], swapped
    vmovapd     128(%rdi), %ymm8                 // abcd[4]
    vperm2f128  $1, %ymm8, %ymm8, %ymm9          // t5 = halves of abcd[4], swapped
    vmovapd     160(%rdi), %ymm10                // abcd[5]
    vperm2f128  $1, %ymm10, %ymm10, %ymm11       // t6 = halves of abcd[5], swapped
    vmovapd     0(%rdx), %ymm12                  // swap[0]
    vblendvpd   %ymm12, %ymm1, %ymm0, %ymm0      // t7 = swap[0] ? t1 : abcd[0]
    vblendvpd   %ymm12, %ymm3, %ymm2, %ymm2      // t8 = swap[0] ? t2 : abcd[1]
    vpermilpd   $5, %ymm1, %ymm1                 // t9 = lanes of t1
    vpermilpd   $5, %ymm3, %ymm3                 // t10 = lanes of t2
    vblendvpd   %ymm12, %ymm5, %ymm4, %ymm4      // t11 = swap[0] ? t3 : abcd[2]
    vblendvpd   %ymm12, %ymm7, %ymm6, %ymm6      // t12 = swap[0] ? t4 : abcd[3]
    vpermilpd   $5, %ymm5, %ymm5                 // t13 = lanes of t3
    vpermilpd   $5, %ymm7, %ymm7                 // t14 = lanes of t4
    vblendvpd   %ymm12, %ymm9, %ymm8, %ymm8      // t15 = swap[0] ? t5 : abcd[4]
    vblendvpd   %ymm12, %ymm11, %ymm10, %ymm10   // t16 = swap[0] ? t6 : abcd[5]
    vpermilpd   $5, %ymm9, %ymm9                 // t17 = lanes of t5
    vpermilpd   $5, %ymm11, %ymm11               // t18 = lanes of t6
    vblendpd    $12, %ymm1, %ymm0, %ymm1         // t19 = lanes of t7 or t9
    vblendpd    $12, %ymm3, %ymm2, %ymm3         // t20 = lanes of t8 or t10
    vblendpd    $12, %ymm5, %ymm4, %ymm5         // t21 = lanes of t11 or t13
    vblendpd    $12, %ymm7, %ymm6, %ymm7         // t22 = lanes of t12 or t14
    vmovapd     .Lk1(%rip), %ymm12               // k1
    vfmadd231pd %ymm1, %ymm0, %ymm12             // t23 = t7 * t19 + k1
    vmovapd     .Lk2(%rip), %ymm13               // k2
    vfmadd231pd %ymm3, %ymm0, %ymm13             // t24 = t7 * t20 + k2
    vblendpd    $12, %ymm9, %ymm8, %ymm9         // t25 = lanes of t15 or t17
    vblendpd    $12, %ymm11, %ymm10, %ymm11      // t26 = lanes of t16 or t18
    vmovapd     .Lk3(%rip), %ymm14               // k3
    vfmadd231pd %ymm5, %ymm0, %ymm14             // t27 = t7 * t21 + k3
    vmovapd     .Lk4(%rip), %ymm15               // k4
    vfmadd231pd %ymm7, %ymm0, %ymm15             // t28 = t7 * t22 + k4
    vmovapd     %ymm10, 0(%rsp)                  // t16 -> stack
    vmovapd     .Lk5(%rip), %ymm10               // k5
    vfmadd231pd %ymm9, %ymm0, %ymm10             // t29 = t7 * t25 + k5
    vmovapd     %ymm8, 32(%rsp)                  // t15 -> stack
    vmovapd     .Lk6(%rip), %ymm8                // k6
    vfmadd231pd %ymm11, %ymm0, %ymm8             // t30 = t7 * t26 + k6
    vmovapd     %ymm6, 64(%rsp)                  // t12 -> stack
    vmovapd     .Lk1(%rip), %ymm6                // k1
    vsubpd      %ymm12, %ymm6, %ymm6             // t31 = k1 - t23
    vmovapd     %ymm4, 96(%rsp)                  // t11 -> stack
    vmovapd     .Lk2(%rip), %ymm4                // k2
    vsubpd      %ymm13, %ymm4, %ymm4             // t32 = k2 - t24
    vmovapd     %ymm12, 128(%rsp)                // t23 -> stack
    vmovapd     %ymm13, %ymm12                   // t24
    vfmadd231pd %ymm1, %ymm2, %ymm12             // t33 = t8 * t19 + t24
    vmovapd     %ymm11, 160(%rsp)                // t26 -> stack
    vmulpd      .Lk7(%rip), %ymm2, %ymm11        // t34 = t8 * k7
    vfmadd231pd %ymm1, %ymm0, %ymm6              // t35 = t7 * t19 + t31
    vfmadd231pd %ymm3, %ymm0, %ymm4              // t36 = t7 * t20 + t32
    vmovapd     %ymm6, 192(%rsp)                 // t35 -> stack
    vmovapd     .Lk3(%rip), %ymm6                // k3
    vsubpd      %ymm14, %ymm6, %ymm6             // t37 = k3 - t27
    vsubpd      %ymm12, %ymm13, %ymm13           // t38 = t24 - t33
    vfmadd231pd %ymm5, %ymm0, %ymm6              // t39 = t7 * t21 + t37
    vmovapd     %ymm12, 224(%rsp)                // t33 -> stack
    vmovapd     .Lk4(%rip), %ymm12               // k4
    vsubpd      %ymm15, %ymm12, %ymm12           // t40 = k4 - t28
    vfmadd231pd %ymm1, %ymm2, %ymm13             // t41 = t8 * t19 + t38
    vfmadd231pd %ymm7, %ymm0, %ymm12             // t42 = t7 * t22 + t40
    vmovapd     %ymm1, 256(%rsp)                 // t19 -> stack
    vmovapd     .Lk5(%rip), %ymm1                // k5
    vsubpd      %ymm10, %ymm1, %ymm1             // t43 = k5 - t29
    vaddpd      %ymm13, %ymm4, %ymm4             // t44 = t36 + t41
    vfmadd231pd %ymm9, %ymm0, %ymm1              // t45 = t7 * t25 + t43
    vmovapd     .Lk6(%rip), %ymm13               // k6
    vsubpd      %ymm8, %ymm13, %ymm13            // t46 = k6 - t30
    vfmadd231pd 160(%rsp), %ymm0, %ymm13         // t47 = t7 * t26 + t46
    vmovapd     %ymm14, %ymm0                    // t27
    vfmadd231pd %ymm3, %ymm2, %ymm0              // t48 = t8 * t20 + t27
    vsubpd      %ymm0, %ymm14, %ymm14            // t49 = t27 - t48
    vfmadd231pd %ymm3, %ymm2, %ymm14             // t50 = t8 * t20 + t49
    vaddpd      %ymm14, %ymm6, %ymm6             // t51 = t39 + t50
    vmovapd     %ymm15, %ymm14                   // t28
    vfmadd231pd %ymm5, %ymm2, %ymm14             // t52 = t8 * t21 + t28
    vsubpd      %ymm14, %ymm15, %ymm15           // t53 = t28 - t52
    vfmadd231pd %ymm5, %ymm2, %ymm15             // t54 = t8 * t21 + t53
    vaddpd      %ymm15, %ymm12, %ymm12           // t55 = t42 + t54
    vmovapd     %ymm10, %ymm15                   // t29
    vfmadd231pd %ymm7, %ymm2, %ymm15             // t56 = t8 * t22 + t29
    vsubpd      %ymm15, %ymm10, %ymm10           // t57 = t29 - t56
    vfmadd231pd %ymm7, %ymm2, %ymm10             // t58 = t8 * t22 + t57
    vaddpd      %ymm10, %ymm1, %ymm1             // t59 = t45 + t58
    vmovapd     %ymm8, %ymm10                    // t30
    vfmadd231pd %ymm9, %ymm2, %ymm10             // t60 = t8 * t25 + t30
    vsubpd      %ymm10, %ymm8, %ymm8             // t61 = t30 - t60
    vfmadd231pd %ymm9, %ymm2, %ymm8              // t62 = t8 * t25 + t61
    vaddpd      %ymm8, %ymm13, %ymm13            // t63 = t47 + t62
    vmovapd     160(%rsp), %ymm2                 // t26
    vfmadd213pd 128(%rsp), %ymm11, %ymm2         // t64 = t34 * t26 + t23
    vmovapd     128(%rsp), %ymm8                 // t23
    vsubpd      %ymm2, %ymm8, %ymm8              // t65 = t23 - t64
    vfmadd231pd 160(%rsp), %ymm11, %ymm8         // t66 = t34 * t26 + t65
    vaddpd      192(%rsp), %ymm8, %ymm8          // t67 = t35 + t66
    vmovapd     256(%rsp), %ymm11                // t19
    vfmadd132pd 96(%rsp), %ymm0, %ymm11          // t68 = t11 * t19 + t48
    vsubpd      %ymm11, %ymm0, %ymm0             // t69 = t48 - t68
    vmovapd     %ymm11, 128(%rsp)                // t68 -> stack
    vmovapd     96(%rsp), %ymm11                 // t11
    vfmadd231pd 256(%rsp), %ymm11, %ymm0         // t70 = t11 * t19 + t69
    vaddpd      %ymm0, %ymm6, %ymm6              // t71 = t51 + t70
    vmovapd     %ymm14, %ymm0                    // t52
    vfmadd231pd %ymm3, %ymm11, %ymm0             // t72 = t11 * t20 + t52
    vsubpd      %ymm0, %ymm14, %ymm14            // t73 = t52 - t72
    vfmadd231pd %ymm3, %ymm11, %ymm14            // t74 = t11 * t20 + t73
    vaddpd      %ymm14, %ymm12, %ymm12           // t75 = t55 + t74
    vmovapd     %ymm15, %ymm14                   // t56
    vfmadd231pd %ymm5, %ymm11, %ymm14            // t76 = t11 * t21 + t56
    vsubpd      %ymm14, %ymm15, %ymm15           // t77 = t56 - t76
    vfmadd231pd %ymm5, %ymm11, %ymm15            // t78 = t11 * t21 + t77
    vaddpd      %ymm15, %ymm1, %ymm1             // t79 = t59 + t78
    vmovapd     %ymm10, %ymm15                   // t60
    vfmadd231pd %ymm7, %ymm11, %ymm15            // t80 = t11 * t22 + t60
    vsubpd      %ymm15, %ymm10, %ymm10           // t81 = t60 - t80
    vfmadd231pd %ymm7, %ymm11, %ymm10            // t82 = t11 * t22 + t81
    vaddpd      %ymm10, %ymm13, %ymm13           // t83 = t63 + t82
    vmulpd      .Lk7(%rip), %ymm11, %ymm11       // t84 = t11 * k7
    vmovapd     %ymm2, %ymm10                    // t64
    vfmadd231pd %ymm9, %ymm11, %ymm10            // t85 = t84 * t25 + t64
    vsubpd      %ymm10, %ymm2, %ymm2             // t86 = t64 - t85
    vfmadd231pd %ymm9, %ymm11, %ymm2             // t87 = t84 * t25 + t86
    vaddpd      %ymm2, %ymm8, %ymm8              // t88 = t67 + t87
    vmovapd     160(%rsp), %ymm2                 // t26
    vfmadd213pd 224(%rsp), %ymm11, %ymm2         // t89 = t84 * t26 + t33
    vmovapd     %ymm6, 96(%rsp)                  // t71 -> stack
    vmovapd     224(%rsp), %ymm6                 // t33
    vsubpd      %ymm2, %ymm6, %ymm6              // t90 = t33 - t89
    vfmadd231pd 160(%rsp), %ymm11, %ymm6         // t91 = t84 * t26 + t90
    vaddpd      %ymm6, %ymm4, %ymm4              // t92 = t44 + t91
    vmovapd     256(%rsp), %ymm6                 // t19
    vfmadd132pd 64(%rsp), %ymm0, %ymm6           // t93 = t12 * t19 + t72
    vsubpd      %ymm6, %ymm0, %ymm0              // t94 = t72 - t93
    vmovapd     64(%rsp), %ymm11                 // t12
    vfmadd231pd 256(%rsp), %ymm11, %ymm0         // t95 = t12 * t19 + t94
    vaddpd      %ymm0, %ymm12, %ymm12            // t96 = t75 + t95
    vmovapd     %ymm14, %ymm0                    // t76
    vfmadd231pd %ymm3, %ymm11, %ymm0             // t97 = t12 * t20 + t76
    vsubpd      %ymm0, %ymm14, %ymm14            // t98 = t76 - t97
    vfmadd231pd %ymm3, %ymm11, %ymm14            // t99 = t12 * t20 + t98
    vaddpd      %ymm14, %ymm1, %ymm1             // t100 = t79 + t99
    vmovapd     %ymm15, %ymm14                   // t80
    vfmadd231pd %ymm5, %ymm11, %ymm14            // t101 = t12 * t21 + t80
    vsubpd      %ymm14, %ymm15, %ymm15           // t102 = t80 - t101
    vfmadd231pd %ymm5, %ymm11, %ymm15            // t103 = t12 * t21 + t102
    vaddpd      %ymm15, %ymm13, %ymm13           // t104 = t83 + t103
    vmulpd      .Lk7(%rip), %ymm11, %ymm11       // t105 = t12 * k7
    vmovapd     %ymm10, %ymm15                   // t85
    vfmadd231pd %ymm7, %ymm11, %ymm15            // t106 = t105 * t22 + t85
    vsubpd      %ymm15, %ymm10, %ymm10           // t107 = t85 - t106
    vfmadd231pd %ymm7, %ymm11, %ymm10            // t108 = t105 * t22 + t107
    vaddpd      %ymm10, %ymm8, %ymm8             // t109 = t88 + t108
    vmovapd     %ymm2, %ymm10                    // t89
    vfmadd231pd %ymm9, %ymm11, %ymm10            // t110 = t105 * t25 + t89
    vsubpd      %ymm10, %ymm2, %ymm2             // t111 = t89 - t110
    vfmadd231pd %ymm9, %ymm11, %ymm2             // t112 = t105 * t25 + t111
    vaddpd      %ymm2, %ymm4, %ymm4              // t113 = t92 + t112
    vmovapd     160(%rsp), %ymm2                 // t26
    vfmadd213pd 128(%rsp), %ymm11, %ymm2         // t114 = t105 * t26 + t68
    vmovapd     %ymm12, 64(%rsp)                 // t96 -> stack
    vmovapd     128(%rsp), %ymm12                // t68
    vsubpd      %ymm2, %ymm12, %ymm12            // t115 = t68 - t114
    vfmadd231pd 160(%rsp), %ymm11, %ymm12        // t116 = t105 * t26 + t115
    vaddpd      96(%rsp), %ymm12, %ymm12         // t117 = t71 + t116
    vmovapd     256(%rsp), %ymm11                // t19
    vfmadd132pd 32(%rsp), %ymm0, %ymm11          // t118 = t15 * t19 + t97
    vsubpd      %ymm11, %ymm0, %ymm0             // t119 = t97 - t118
    vmovapd     %ymm11, 96(%rsp)                 // t118 -> stack
    vmovapd     32(%rsp), %ymm11                 // t15
    vfmadd231pd 256(%rsp), %ymm11, %ymm0         // t120 = t15 * t19 + t119
    vaddpd      %ymm0, %ymm1, %ymm1              // t121 = t100 + t120
    vmovapd     %ymm14, %ymm0                    // t101
    vfmadd231pd %ymm3, %ymm11, %ymm0             // t122 = t15 * t20 + t101
    vsubpd      %ymm0, %ymm14, %ymm14            // t123 = t101 - t122
    vfmadd231pd %ymm3, %ymm11, %ymm14            // t124 = t15 * t20 + t123
    vaddpd      %ymm14, %ymm13, %ymm13           // t125 = t104 + t124
    vmulpd      .Lk7(%rip), %ymm11, %ymm11       // t126 = t15 * k7
    vmovapd     %ymm15, %ymm14                   // t106
    vfmadd231pd %ymm5, %ymm11, %ymm14            // t127 = t126 * t21 + t106
    vsubpd      %ymm14, %ymm15, %ymm15           // t128 = t106 - t127
    vfmadd231pd %ymm5, %ymm11, %ymm15            // t129 = t126 * t21 + t128
    vaddpd      %ymm15, %ymm8, %ymm8             // t130 = t109 + t129
    vmovapd     %ymm10, %ymm15                   // t110
    vfmadd231pd %ymm7, %ymm11, %ymm15            // t131 = t126 * t22 + t110
    vsubpd      %ymm15, %ymm10, %ymm10           // t132 = t110 - t131
    vfmadd231pd %ymm7, %ymm11, %ymm10            // t133 = t126 * t22 + t132
    vaddpd      %ymm10, %ymm4, %ymm4             // t134 = t113 + t133
    vmovapd     %ymm2, %ymm10                    // t114
    vfmadd231pd %ymm9, %ymm11, %ymm10            // t135 = t126 * t25 + t114
    vsubpd      %ymm10, %ymm2, %ymm2             // t136 = t114 - t135
    vfmadd231pd %ymm9, %ymm11, %ymm2             // t137 = t126 * t25 + t136
    vaddpd      %ymm2, %ymm12, %ymm12            // t138 = t117 + t137
    vmovapd     160(%rsp), %ymm2                 // t26
    vfmadd132pd %ymm11, %ymm6, %ymm2             // t139 = t126 * t26 + t93
    vsubpd      %ymm2, %ymm6, %ymm6              // t140 = t93 - t139
    vfmadd231pd 160(%rsp), %ymm11, %ymm6         // t141 = t126 * t26 + t140
    vaddpd      64(%rsp), %ymm6, %ymm6           // t142 = t96 + t141
    vmovapd     256(%rsp), %ymm11                // t19
    vfmadd132pd 0(%rsp), %ymm0, %ymm11           // t143 = t16 * t19 + t122
    vsubpd      %ymm11, %ymm0, %ymm0             // t144 = t122 - t143
    vsubpd      .Lk6(%rip), %ymm11, %ymm11       // t145 = t143 - k6
    vmovapd     %ymm1, 32(%rsp)                  // t121 -> stack
    vmovapd     0(%rsp), %ymm1                   // t16
    vfmadd231pd 256(%rsp), %ymm1, %ymm0          // t146 = t16 * t19 + t144
    vaddpd      %ymm0, %ymm13, %ymm13            // t147 = t125 + t146
    vmulpd      .Lk7(%rip), %ymm1, %ymm1         // t148 = t16 * k7
    vmovapd     %ymm14, %ymm0                    // t127
    vfmadd231pd %ymm3, %ymm1, %ymm0              // t149 = t148 * t20 + t127
    vsubpd      %ymm0, %ymm14, %ymm14            // t150 = t127 - t149
    vsubpd      .Lk1(%rip), %ymm0, %ymm0         // t151 = t149 - k1
    vfmadd231pd %ymm3, %ymm1, %ymm14             // t152 = t148 * t20 + t150
    vaddpd      %ymm14, %ymm8, %ymm8             // t153 = t130 + t152
    vmovapd     %ymm15, %ymm3                    // t131
    vfmadd231pd %ymm5, %ymm1, %ymm3              // t154 = t148 * t21 + t131
    vfmadd231pd .Lk7(%rip), %ymm11, %ymm8        // t155 = t145 * k7 + t153
    vsubpd      %ymm3, %ymm15, %ymm15            // t156 = t131 - t154
    vsubpd      .Lk2(%rip), %ymm3, %ymm3         // t157 = t154 - k2
    vfmadd231pd %ymm5, %ymm1, %ymm15             // t158 = t148 * t21 + t156
    vaddpd      %ymm15, %ymm4, %ymm4             // t159 = t134 + t158
    vmovapd     %ymm10, %ymm5                    // t135
    vfmadd231pd %ymm7, %ymm1, %ymm5              // t160 = t148 * t22 + t135
    vaddpd      %ymm0, %ymm4, %ymm4              // t161 = t159 + t151
    vsubpd      %ymm5, %ymm10, %ymm10            // t162 = t135 - t160
    vsubpd      .Lk3(%rip), %ymm5, %ymm5         // t163 = t160 - k3
    vfmadd231pd %ymm7, %ymm1, %ymm10             // t164 = t148 * t22 + t162
    vaddpd      %ymm10, %ymm12, %ymm12           // t165 = t138 + t164
    vmovapd     %ymm2, %ymm0                     // t139
    vfmadd231pd %ymm9, %ymm1, %ymm0              // t166 = t148 * t25 + t139
    vaddpd      %ymm3, %ymm12, %ymm12            // t167 = t165 + t157
    vaddpd      .Lk8(%rip), %ymm8, %ymm3         // t168 = t155 + k8
    vsubpd      %ymm0, %ymm2, %ymm2              // t169 = t139 - t166
    vsubpd      .Lk4(%rip), %ymm0, %ymm0         // t170 = t166 - k4
    vsubpd      .Lk8(%rip), %ymm3, %ymm3         // t171 = t168 - k8
    vfmadd231pd %ymm9, %ymm1, %ymm2              // t172 = t148 * t25 + t169
    vsubpd      %ymm3, %ymm8, %ymm8              // t173 = t155 - t171
    vaddpd      %ymm2, %ymm6, %ymm6              // t174 = t142 + t172
    vmovapd     160(%rsp), %ymm2                 // t26
    vfmadd213pd 96(%rsp), %ymm1, %ymm2           // t175 = t148 * t26 + t118
    vaddpd      %ymm5, %ymm6, %ymm6              // t176 = t174 + t163
    vaddpd      .Lk9(%rip), %ymm4, %ymm5         // t177 = t161 + k9
    vmovapd     96(%rsp), %ymm7                  // t118
    vsubpd      %ymm2, %ymm7, %ymm7              // t178 = t118 - t175
    vsubpd      .Lk5(%rip), %ymm2, %ymm2         // t179 = t175 - k5
    vsubpd      .Lk9(%rip), %ymm5, %ymm5         // t180 = t177 - k9
    vfmadd231pd 160(%rsp), %ymm1, %ymm7          // t181 = t148 * t26 + t178
    vaddpd      %ymm2, %ymm13, %ymm13            // t182 = t147 + t179
    vaddpd      .Lk10(%rip), %ymm12, %ymm1       // t183 = t167 + k10
    vaddpd      .Lk11(%rip), %ymm6, %ymm2        // t184 = t176 + k11
    vsubpd      %ymm5, %ymm4, %ymm4              // t185 = t161 - t180
    vsubpd      .Lk10(%rip), %ymm1, %ymm1        // t186 = t183 - k10
    vaddpd      32(%rsp), %ymm7, %ymm7           // t187 = t121 + t181
    vsubpd      .Lk11(%rip), %ymm2, %ymm2        // t188 = t184 - k11
    vaddpd      .Lk13(%rip), %ymm13, %ymm9       // t189 = t182 + k13
    vaddpd      %ymm3, %ymm4, %ymm4              // t190 = t185 + t171
    vsubpd      %ymm1, %ymm12, %ymm12            // t191 = t167 - t186
    vaddpd      %ymm0, %ymm7, %ymm7              // t192 = t187 + t170
    vsubpd      %ymm2, %ymm6, %ymm6              // t193 = t176 - t188
    vsubpd      .Lk13(%rip), %ymm9, %ymm9        // t194 = t189 - k13
    vpermilpd   $5, %ymm4, %ymm0                 // t195 = lanes of t190
    vaddpd      %ymm5, %ymm12, %ymm12            // t196 = t191 + t180
    vaddpd      .Lk12(%rip), %ymm7, %ymm3        // t197 = t192 + k12
    vaddpd      %ymm1, %ymm6, %ymm6              // t198 = t193 + t186
    vsubpd      %ymm9, %ymm13, %ymm13            // t199 = t182 - t194
    vfmadd231pd .Lk7(%rip), %ymm9, %ymm8         // t200 = t194 * k7 + t173
    vfmadd231pd .Lk16(%rip), %ymm4, %ymm0        // t201 = t190 * k16 + t195
    vpermilpd   $5, %ymm12, %ymm1                // t202 = lanes of t196
    vsubpd      .Lk12(%rip), %ymm3, %ymm3        // t203 = t197 - k12
    vpermilpd   $5, %ymm6, %ymm4                 // t204 = lanes of t198
    vpermilpd   $5, %ymm8, %ymm5                 // t205 = lanes of t200
    vfmadd231pd .Lk16(%rip), %ymm12, %ymm1       // t206 = t196 * k16 + t202
    vsubpd      %ymm3, %ymm7, %ymm7              // t207 = t192 - t203
    vaddpd      %ymm3, %ymm13, %ymm13            // t208 = t199 + t203
    vfmadd231pd .Lk16(%rip), %ymm6, %ymm4        // t209 = t198 * k16 + t204
    vmulpd      .Lk14(%rip), %ymm0, %ymm3        // t210 = t201 * k14
    vfmadd231pd .Lk16(%rip), %ymm8, %ymm5        // t211 = t200 * k16 + t205
    vaddpd      %ymm2, %ymm7, %ymm7              // t212 = t207 + t188
    vpermilpd   $5, %ymm13, %ymm2                // t213 = lanes of t208
    vpermilpd   $5, %ymm7, %ymm6                 // t214 = lanes of t212
    vfmadd231pd .Lk16(%rip), %ymm13, %ymm2       // t215 = t208 * k16 + t213
    vmovapd     .Lk1(%rip), %ymm8                // k1
    vfmadd231pd %ymm5, %ymm5, %ymm8              // t216 = t211 * t211 + k1
    vmulpd      .Lk14(%rip), %ymm5, %ymm9        // t217 = t211 * k14
    vfmadd231pd .Lk16(%rip), %ymm7, %ymm6        // t218 = t212 * k16 + t214
    vmovapd     .Lk1(%rip), %ymm7                // k1
    vsubpd      %ymm8, %ymm7, %ymm10             // t219 = k1 - t216
    vmovapd     .Lk2(%rip), %ymm11               // k2
    vfmadd231pd %ymm0, %ymm9, %ymm11             // t220 = t217 * t201 + k2
    vmovapd     .Lk3(%rip), %ymm12               // k3
    vfmadd231pd %ymm1, %ymm9, %ymm12             // t221 = t217 * t206 + k3
    vmovapd     .Lk4(%rip), %ymm13               // k4
    vfmadd231pd %ymm4, %ymm9, %ymm13             // t222 = t217 * t209 + k4
    vmovapd     .Lk6(%rip), %ymm14               // k6
    vfmadd231pd %ymm2, %ymm9, %ymm14             // t223 = t217 * t215 + k6
    vmulpd      .Lk15(%rip), %ymm0, %ymm15       // t224 = t201 * k15
    vfmadd231pd %ymm5, %ymm5, %ymm10             // t225 = t211 * t211 + t219
    vmovapd     %ymm5, 0(%rsp)                   // t211 -> stack
    vmovapd     .Lk5(%rip), %ymm5                // k5
    vfmadd231pd %ymm6, %ymm9, %ymm5              // t226 = t217 * t218 + k5
    vmovapd     .Lk2(%rip), %ymm7                // k2
    vsubpd      %ymm11, %ymm7, %ymm7             // t227 = k2 - t220
    vmovapd     %ymm11, 32(%rsp)                 // t220 -> stack
    vmovapd     .Lk3(%rip), %ymm11               // k3
    vsubpd      %ymm12, %ymm11, %ymm11           // t228 = k3 - t221
    vfmadd231pd %ymm0, %ymm9, %ymm7              // t229 = t217 * t201 + t227
    vfmadd231pd %ymm1, %ymm9, %ymm11             // t230 = t217 * t206 + t228
    vmovapd     %ymm7, 64(%rsp)                  // t229 -> stack
    vmovapd     .Lk4(%rip), %ymm7                // k4
    vsubpd      %ymm13, %ymm7, %ymm7             // t231 = k4 - t222
    vfmadd231pd %ymm4, %ymm9, %ymm7              // t232 = t217 * t209 + t231
    vmovapd     %ymm10, 96(%rsp)                 // t225 -> stack
    vmovapd     .Lk5(%rip), %ymm10               // k5
    vsubpd      %ymm5, %ymm10, %ymm10            // t233 = k5 - t226
    vfmadd231pd %ymm6, %ymm9, %ymm10             // t234 = t217 * t218 + t233
    vmovapd     %ymm8, 128(%rsp)                 // t216 -> stack
    vmovapd     .Lk6(%rip), %ymm8                // k6
    vsubpd      %ymm14, %ymm8, %ymm8             // t235 = k6 - t223
    vfmadd231pd %ymm2, %ymm9, %ymm8              // t236 = t217 * t215 + t235
    vmovapd     %ymm12, %ymm9                    // t221
    vfmadd231pd %ymm0, %ymm0, %ymm9              // t237 = t201 * t201 + t221
    vsubpd      %ymm9, %ymm12, %ymm12            // t238 = t221 - t237
    vfmadd231pd %ymm0, %ymm0, %ymm12             // t239 = t201 * t201 + t238
    vaddpd      %ymm12, %ymm11, %ymm11           // t240 = t230 + t239
    vmovapd     %ymm13, %ymm12                   // t222
    vfmadd231pd %ymm1, %ymm3, %ymm12             // t241 = t210 * t206 + t222
    vsubpd      %ymm12, %ymm13, %ymm13           // t242 = t222 - t241
    vfmadd231pd %ymm1, %ymm3, %ymm13             // t243 = t210 * t206 + t242
    vaddpd      %ymm13, %ymm7, %ymm7             // t244 = t232 + t243
    vmovapd     %ymm5, %ymm13                    // t226
    vfmadd231pd %ymm4, %ymm3, %ymm13             // t245 = t210 * t209 + t226
    vsubpd      %ymm13, %ymm5, %ymm5             // t246 = t226 - t245
    vfmadd231pd %ymm4, %ymm3, %ymm5              // t247 = t210 * t209 + t246
    vaddpd      %ymm5, %ymm10, %ymm10            // t248 = t234 + t247
    vmovapd     %ymm14, %ymm5                    // t223
    vfmadd231pd %ymm6, %ymm3, %ymm5              // t249 = t210 * t218 + t223
    vsubpd      %ymm5, %ymm14, %ymm14            // t250 = t223 - t249
    vfmadd231pd %ymm6, %ymm3, %ymm14             // t251 = t210 * t218 + t250
    vaddpd      %ymm14, %ymm8, %ymm8             // t252 = t236 + t251
    vmovapd     128(%rsp), %ymm3                 // t216
    vfmadd231pd %ymm2, %ymm15, %ymm3             // t253 = t224 * t215 + t216
    vmovapd     128(%rsp), %ymm14                // t216
    vsubpd      %ymm3, %ymm14, %ymm14            // t254 = t216 - t253
    vfmadd231pd %ymm2, %ymm15, %ymm14            // t255 = t224 * t215 + t254
    vaddpd      96(%rsp), %ymm14, %ymm14         // t256 = t225 + t255
    vmovapd     %ymm13, %ymm15                   // t245
    vfmadd231pd %ymm1, %ymm1, %ymm15             // t257 = t206 * t206 + t245
    vsubpd      %ymm15, %ymm13, %ymm13           // t258 = t245 - t257
    vfmadd231pd %ymm1, %ymm1, %ymm13             // t259 = t206 * t206 + t258
    vaddpd      %ymm13, %ymm10, %ymm10           // t260 = t248 + t259
    vmulpd      .Lk14(%rip), %ymm1, %ymm13       // t261 = t206 * k14
    vmovapd     %ymm0, 96(%rsp)                  // t201 -> stack
    vmovapd     %ymm5, %ymm0                     // t249
    vfmadd231pd %ymm4, %ymm13, %ymm0             // t262 = t261 * t209 + t249
    vsubpd      %ymm0, %ymm5, %ymm5              // t263 = t249 - t262
    vfmadd231pd %ymm4, %ymm13, %ymm5             // t264 = t261 * t209 + t263
    vaddpd      %ymm5, %ymm8, %ymm8              // t265 = t252 + t264
    vmulpd      .Lk15(%rip), %ymm1, %ymm5        // t266 = t206 * k15
    vmovapd     %ymm3, %ymm13                    // t253
    vfmadd231pd %ymm6, %ymm5, %ymm13             // t267 = t266 * t218 + t253
    vsubpd      %ymm13, %ymm3, %ymm3             // t268 = t253 - t267
    vfmadd231pd %ymm6, %ymm5, %ymm3              // t269 = t266 * t218 + t268
    vaddpd      %ymm3, %ymm14, %ymm14            // t270 = t256 + t269
    vmovapd     32(%rsp), %ymm3                  // t220
    vfmadd231pd %ymm2, %ymm5, %ymm3              // t271 = t266 * t215 + t220
    vmovapd     %ymm1, 128(%rsp)                 // t206 -> stack
    vmovapd     32(%rsp), %ymm1                  // t220
    vsubpd      %ymm3, %ymm1, %ymm1              // t272 = t220 - t271
    vfmadd231pd %ymm2, %ymm5, %ymm1              // t273 = t266 * t215 + t272
    vsubpd      .Lk6(%rip), %ymm0, %ymm0         // t274 = t262 - k6
    vaddpd      64(%rsp), %ymm1, %ymm1           // t275 = t229 + t273
    vmulpd      .Lk7(%rip), %ymm4, %ymm5         // t276 = t209 * k7
    vmovapd     %ymm10, 32(%rsp)                 // t260 -> stack
    vmovapd     %ymm13, %ymm10                   // t267
    vfmadd231pd %ymm4, %ymm5, %ymm10             // t277 = t276 * t209 + t267
    vsubpd      %ymm10, %ymm13, %ymm13           // t278 = t267 - t277
    vsubpd      .Lk1(%rip), %ymm10, %ymm10       // t279 = t277 - k1
    vfmadd231pd %ymm4, %ymm5, %ymm13             // t280 = t276 * t209 + t278
    vaddpd      %ymm13, %ymm14, %ymm14           // t281 = t270 + t280
    vmulpd      .Lk15(%rip), %ymm4, %ymm5        // t282 = t209 * k15
    vmovapd     %ymm3, %ymm13                    // t271
    vfmadd231pd %ymm6, %ymm5, %ymm13             // t283 = t282 * t218 + t271
    vfmadd231pd .Lk7(%rip), %ymm0, %ymm14        // t284 = t274 * k7 + t281
    vsubpd      %ymm13, %ymm3, %ymm3             // t285 = t271 - t283
    vsubpd      .Lk2(%rip), %ymm13, %ymm13       // t286 = t283 - k2
    vfmadd231pd %ymm6, %ymm5, %ymm3              // t287 = t282 * t218 + t285
    vaddpd      %ymm3, %ymm1, %ymm1              // t288 = t275 + t287
    vmovapd     %ymm9, %ymm0                     // t237
    vfmadd231pd %ymm2, %ymm5, %ymm0              // t289 = t282 * t215 + t237
    vaddpd      %ymm10, %ymm1, %ymm1             // t290 = t288 + t279
    vsubpd      %ymm0, %ymm9, %ymm9              // t291 = t237 - t289
    vfmadd231pd %ymm2, %ymm5, %ymm9              // t292 = t282 * t215 + t291
    vmulpd      .Lk7(%rip), %ymm6, %ymm3         // t293 = t218 * k7
    vaddpd      %ymm9, %ymm11, %ymm11            // t294 = t240 + t292
    vmovapd     %ymm0, %ymm5                     // t289
    vfmadd231pd %ymm6, %ymm3, %ymm5              // t295 = t293 * t218 + t289
    vsubpd      %ymm5, %ymm0, %ymm0              // t296 = t289 - t295
    vsubpd      .Lk3(%rip), %ymm5, %ymm5         // t297 = t295 - k3
    vfmadd231pd %ymm6, %ymm3, %ymm0              // t298 = t293 * t218 + t296
    vmulpd      .Lk15(%rip), %ymm6, %ymm3        // t299 = t218 * k15
    vaddpd      %ymm0, %ymm11, %ymm11            // t300 = t294 + t298
    vmovapd     %ymm12, %ymm0                    // t241
    vfmadd231pd %ymm2, %ymm3, %ymm0              // t301 = t299 * t215 + t241
    vaddpd      %ymm13, %ymm11, %ymm11           // t302 = t300 + t286
    vaddpd      .Lk8(%rip), %ymm14, %ymm9        // t303 = t284 + k8
    vsubpd      %ymm0, %ymm12, %ymm12            // t304 = t241 - t301
    vsubpd      .Lk4(%rip), %ymm0, %ymm0         // t305 = t301 - k4
    vsubpd      .Lk8(%rip), %ymm9, %ymm9         // t306 = t303 - k8
    vfmadd231pd %ymm2, %ymm3, %ymm12             // t307 = t299 * t215 + t304
    vmulpd      .Lk7(%rip), %ymm2, %ymm3         // t308 = t215 * k7
    vsubpd      %ymm9, %ymm14, %ymm14            // t309 = t284 - t306
    vaddpd      %ymm12, %ymm7, %ymm7             // t310 = t244 + t307
    vmovapd     %ymm15, %ymm10                   // t257
    vfmadd231pd %ymm2, %ymm3, %ymm10             // t311 = t308 * t215 + t257
    vaddpd      %ymm5, %ymm7, %ymm7              // t312 = t310 + t297
    vaddpd      .Lk9(%rip), %ymm1, %ymm5         // t313 = t290 + k9
    vsubpd      %ymm10, %ymm15, %ymm15           // t314 = t257 - t311
    vsubpd      .Lk5(%rip), %ymm10, %ymm10       // t315 = t311 - k5
    vsubpd      .Lk9(%rip), %ymm5, %ymm5         // t316 = t313 - k9
    vfmadd231pd %ymm2, %ymm3, %ymm15             // t317 = t308 * t215 + t314
    vaddpd      %ymm10, %ymm8, %ymm8             // t318 = t265 + t315
    vaddpd      .Lk10(%rip), %ymm11, %ymm3       // t319 = t302 + k10
    vaddpd      .Lk11(%rip), %ymm7, %ymm10       // t320 = t312 + k11
    vsubpd      %ymm5, %ymm1, %ymm1              // t321 = t290 - t316
    vsubpd      .Lk10(%rip), %ymm3, %ymm3        // t322 = t319 - k10
    vaddpd      32(%rsp), %ymm15, %ymm15         // t323 = t260 + t317
    vsubpd      .Lk11(%rip), %ymm10, %ymm10      // t324 = t320 - k11
    vaddpd      .Lk13(%rip), %ymm8, %ymm12       // t325 = t318 + k13
    vaddpd      %ymm9, %ymm1, %ymm1              // t326 = t321 + t306
    vsubpd      %ymm3, %ymm11, %ymm11            // t327 = t302 - t322
    vpermilpd   $5, 0(%rsp), %ymm9               // t328 = lanes of t211
    vaddpd      %ymm0, %ymm15, %ymm15            // t329 = t323 + t305
    vsubpd      %ymm10, %ymm7, %ymm7             // t330 = t312 - t324
    vsubpd      .Lk13(%rip), %ymm12, %ymm12      // t331 = t325 - k13
    vpermilpd   $5, 96(%rsp), %ymm0              // t332 = lanes of t201
    vaddpd      %ymm5, %ymm11, %ymm11            // t333 = t327 + t316
    vpermilpd   $5, 128(%rsp), %ymm5             // t334 = lanes of t206
    vblendpd    $14, 0(%rsi), %ymm9, %ymm9       // t335 = lanes of t328 or constants[0]
    vaddpd      .Lk12(%rip), %ymm15, %ymm13      // t336 = t329 + k12
    vaddpd      %ymm3, %ymm7, %ymm7              // t337 = t330 + t322
    vsubpd      %ymm12, %ymm8, %ymm8             // t338 = t318 - t331
    vfmadd231pd .Lk7(%rip), %ymm12, %ymm14       // t339 = t331 * k7 + t309
    vpermilpd   $5, %ymm4, %ymm3                 // t340 = lanes of t209
    vblendpd    $14, 32(%rsi), %ymm0, %ymm0      // t341 = lanes of t332 or constants[1]
    vpermilpd   $5, %ymm6, %ymm12                // t342 = lanes of t218
    vmovapd     %ymm10, 32(%rsp)                 // t324 -> stack
    vpermilpd   $5, %ymm2, %ymm10                // t343 = lanes of t215
    vblendpd    $14, 64(%rsi), %ymm5, %ymm5      // t344 = lanes of t334 or constants[2]
    vsubpd      .Lk12(%rip), %ymm13, %ymm13      // t345 = t336 - k12
    vmovapd     %ymm5, 64(%rsp)                  // t344 -> stack
    vmovapd     0(%rsp), %ymm5                   // t211
    vaddpd      %ymm5, %ymm5, %ymm5              // t346 = t211 + t211
    vblendpd    $14, 96(%rsi), %ymm3, %ymm3      // t347 = lanes of t340 or constants[3]
    vmovapd     %ymm3, 0(%rsp)                   // t347 -> stack
    vmovapd     96(%rsp), %ymm3                  // t201
    vaddpd      %ymm3, %ymm3, %ymm3              // t348 = t201 + t201
    vmovapd     %ymm0, 96(%rsp)                  // t341 -> stack
    vmovapd     128(%rsp), %ymm0                 // t206
    vaddpd      %ymm0, %ymm0, %ymm0              // t349 = t206 + t206
    vblendpd    $14, 128(%rsi), %ymm12, %ymm12   // t350 = lanes of t342 or constants[4]
    vblendpd    $14, 160(%rsi), %ymm10, %ymm10   // t351 = lanes of t343 or constants[5]
    vaddpd      %ymm4, %ymm4, %ymm4              // t352 = t209 + t209
    vaddpd      %ymm6, %ymm6, %ymm6              // t353 = t218 + t218
    vsubpd      %ymm13, %ymm15, %ymm15           // t354 = t329 - t345
    vaddpd      %ymm13, %ymm8, %ymm8             // t355 = t338 + t345
    vblendpd    $14, %ymm14, %ymm5, %ymm5        // t356 = lanes of t346 or t339
    vaddpd      %ymm2, %ymm2, %ymm2              // t357 = t215 + t215
    vblendpd    $14, %ymm1, %ymm3, %ymm3         // t358 = lanes of t348 or t326
    vblendpd    $14, %ymm11, %ymm0, %ymm0        // t359 = lanes of t349 or t333
    vmovapd     .Lk1(%rip), %ymm13               // k1
    vfmadd231pd %ymm9, %ymm5, %ymm13             // t360 = t356 * t335 + k1
    vblendpd    $14, %ymm7, %ymm4, %ymm4         // t361 = lanes of t352 or t337
    vmovapd     %ymm7, 128(%rsp)                 // t337 -> stack
    vmovapd     96(%rsp), %ymm7                  // t341
    vfmadd213pd .Lk2(%rip), %ymm5, %ymm7         // t362 = t356 * t341 + k2
    vmovapd     %ymm11, 160(%rsp)                // t333 -> stack
    vmovapd     64(%rsp), %ymm11                 // t344
    vfmadd213pd .Lk3(%rip), %ymm5, %ymm11        // t363 = t356 * t344 + k3
    vaddpd      32(%rsp), %ymm15, %ymm15         // t364 = t354 + t324
    vmovapd     %ymm1, 32(%rsp)                  // t326 -> stack
    vmovapd     0(%rsp), %ymm1                   // t347
    vfmadd213pd .Lk4(%rip), %ymm5, %ymm1         // t365 = t356 * t347 + k4
    vmovapd     %ymm14, 192(%rsp)                // t339 -> stack
    vmovapd     .Lk5(%rip), %ymm14               // k5
    vfmadd231pd %ymm12, %ymm5, %ymm14            // t366 = t356 * t350 + k5
    vblendpd    $14, %ymm8, %ymm2, %ymm2         // t367 = lanes of t357 or t355
    vmovapd     %ymm8, 224(%rsp)                 // t355 -> stack
    vmovapd     .Lk6(%rip), %ymm8                // k6
    vfmadd231pd %ymm10, %ymm5, %ymm8             // t368 = t356 * t351 + k6
    vmovapd     %ymm2, 256(%rsp)                 // t367 -> stack
    vmovapd     .Lk1(%rip), %ymm2                // k1
    vsubpd      %ymm13, %ymm2, %ymm2             // t369 = k1 - t360
    vblendpd    $14, %ymm15, %ymm6, %ymm6        // t370 = lanes of t353 or t364
    vmovapd     %ymm15, 288(%rsp)                // t364 -> stack
    vmovapd     .Lk2(%rip), %ymm15               // k2
    vsubpd      %ymm7, %ymm15, %ymm15            // t371 = k2 - t362
    vmovapd     %ymm6, 320(%rsp)                 // t370 -> stack
    vmovapd     .Lk3(%rip), %ymm6                // k3
    vsubpd      %ymm11, %ymm6, %ymm6             // t372 = k3 - t363
    vfmadd231pd %ymm9, %ymm5, %ymm2              // t373 = t356 * t335 + t369
    vfmadd231pd 96(%rsp), %ymm5, %ymm15          // t374 = t356 * t341 + t371
    vfmadd231pd 64(%rsp), %ymm5, %ymm6           // t375 = t356 * t344 + t372
    vmovapd     %ymm4, 352(%rsp)                 // t361 -> stack
    vmovapd     .Lk4(%rip), %ymm4                // k4
    vsubpd      %ymm1, %ymm4, %ymm4              // t376 = k4 - t365
    vfmadd231pd 0(%rsp), %ymm5, %ymm4            // t377 = t356 * t347 + t376
    vmovapd     %ymm0, 384(%rsp)                 // t359 -> stack
    vmovapd     .Lk5(%rip), %ymm0                // k5
    vsubpd      %ymm14, %ymm0, %ymm0             // t378 = k5 - t366
    vfmadd231pd %ymm12, %ymm5, %ymm0             // t379 = t356 * t350 + t378
    vmovapd     %ymm2, 416(%rsp)                 // t373 -> stack
    vmovapd     .Lk6(%rip), %ymm2                // k6
    vsubpd      %ymm8, %ymm2, %ymm2              // t380 = k6 - t368
    vfmadd231pd %ymm10, %ymm5, %ymm2             // t381 = t356 * t351 + t380
    vmovapd     %ymm7, %ymm5                     // t362
    vfmadd231pd %ymm9, %ymm3, %ymm5              // t382 = t358 * t335 + t362
    vsubpd      %ymm5, %ymm7, %ymm7              // t383 = t362 - t382
    vfmadd231pd %ymm9, %ymm3, %ymm7              // t384 = t358 * t335 + t383
    vaddpd      %ymm7, %ymm15, %ymm15            // t385 = t374 + t384
    vmovapd     96(%rsp), %ymm7                  // t341
    vfmadd132pd %ymm3, %ymm11, %ymm7             // t386 = t358 * t341 + t363
    vsubpd      %ymm7, %ymm11, %ymm11            // t387 = t363 - t386
    vfmadd231pd 96(%rsp), %ymm3, %ymm11          // t388 = t358 * t341 + t387
    vaddpd      %ymm11, %ymm6, %ymm6             // t389 = t375 + t388
    vmovapd     64(%rsp), %ymm11                 // t344
    vfmadd132pd %ymm3, %ymm1, %ymm11             // t390 = t358 * t344 + t365
    vsubpd      %ymm11, %ymm1, %ymm1             // t391 = t365 - t390
    vfmadd231pd 64(%rsp), %ymm3, %ymm1           // t392 = t358 * t344 + t391
    vaddpd      %ymm1, %ymm4, %ymm4              // t393 = t377 + t392
    vmovapd     0(%rsp), %ymm1                   // t347
    vfmadd132pd %ymm3, %ymm14, %ymm1             // t394 = t358 * t347 + t366
    vsubpd      %ymm1, %ymm14, %ymm14            // t395 = t366 - t394
    vfmadd231pd 0(%rsp), %ymm3, %ymm14           // t396 = t358 * t347 + t395
    vaddpd      %ymm14, %ymm0, %ymm0             // t397 = t379 + t396
    vmovapd     %ymm8, %ymm14                    // t368
    vfmadd231pd %ymm12, %ymm3, %ymm14            // t398 = t358 * t350 + t368
    vsubpd      %ymm14, %ymm8, %ymm8             // t399 = t368 - t398
    vfmadd231pd %ymm12, %ymm3, %ymm8             // t400 = t358 * t350 + t399
    vmulpd      .Lk7(%rip), %ymm3, %ymm3         // t401 = t358 * k7
    vaddpd      %ymm8, %ymm2, %ymm2              // t402 = t381 + t400
    vmovapd     %ymm13, %ymm8                    // t360
    vfmadd231pd %ymm10, %ymm3, %ymm8             // t403 = t401 * t351 + t360
    vsubpd      %ymm8, %ymm13, %ymm13            // t404 = t360 - t403
    vfmadd231pd %ymm10, %ymm3, %ymm13            // t405 = t401 * t351 + t404
    vaddpd      416(%rsp), %ymm13, %ymm13        // t406 = t373 + t405
    vmovapd     384(%rsp), %ymm3                 // t359
    vfmadd132pd %ymm9, %ymm7, %ymm3              // t407 = t359 * t335 + t386
    vsubpd      %ymm3, %ymm7, %ymm7              // t408 = t386 - t407
    vfmadd231pd 384(%rsp), %ymm9, %ymm7          // t409 = t359 * t335 + t408
    vaddpd      %ymm7, %ymm6, %ymm6              // t410 = t389 + t409
    vmovapd     96(%rsp), %ymm7                  // t341
    vfmadd132pd 384(%rsp), %ymm11, %ymm7         // t411 = t359 * t341 + t390
    vsubpd      %ymm7, %ymm11, %ymm11            // t412 = t390 - t411
    vmovapd     %ymm6, 416(%rsp)                 // t410 -> stack
    vmovapd     384(%rsp), %ymm6                 // t359
    vfmadd231pd 96(%rsp), %ymm6, %ymm11          // t413 = t359 * t341 + t412
    vaddpd      %ymm11, %ymm4, %ymm4             // t414 = t393 + t413
    vmovapd     64(%rsp), %ymm11                 // t344
    vfmadd132pd %ymm6, %ymm1, %ymm11             // t415 = t359 * t344 + t394
    vsubpd      %ymm11, %ymm1, %ymm1             // t416 = t394 - t415
    vfmadd231pd 64(%rsp), %ymm6, %ymm1           // t417 = t359 * t344 + t416
    vaddpd      %ymm1, %ymm0, %ymm0              // t418 = t397 + t417
    vmovapd     0(%rsp), %ymm1                   // t347
    vfmadd132pd %ymm6, %ymm14, %ymm1             // t419 = t359 * t347 + t398
    vsubpd      %ymm1, %ymm14, %ymm14            // t420 = t398 - t419
    vfmadd231pd 0(%rsp), %ymm6, %ymm14           // t421 = t359 * t347 + t420
    vmulpd      .Lk7(%rip), %ymm6, %ymm6         // t422 = t359 * k7
    vaddpd      %ymm14, %ymm2, %ymm2             // t423 = t402 + t421
    vmovapd     %ymm8, %ymm14                    // t403
    vfmadd231pd %ymm12, %ymm6, %ymm14            // t424 = t422 * t350 + t403
    vsubpd      %ymm14, %ymm8, %ymm8             // t425 = t403 - t424
    vfmadd231pd %ymm12, %ymm6, %ymm8             // t426 = t422 * t350 + t425
    vaddpd      %ymm8, %ymm13, %ymm13            // t427 = t406 + t426
    vmovapd     %ymm5, %ymm8                     // t382
    vfmadd231pd %ymm10, %ymm6, %ymm8             // t428 = t422 * t351 + t382
    vsubpd      %ymm8, %ymm5, %ymm5              // t429 = t382 - t428
    vfmadd231pd %ymm10, %ymm6, %ymm5             // t430 = t422 * t351 + t429
    vaddpd      %ymm5, %ymm15, %ymm15            // t431 = t385 + t430
    vmovapd     352(%rsp), %ymm5                 // t361
    vfmadd132pd %ymm9, %ymm7, %ymm5              // t432 = t361 * t335 + t411
    vsubpd      %ymm5, %ymm7, %ymm7              // t433 = t411 - t432
    vfmadd231pd 352(%rsp), %ymm9, %ymm7          // t434 = t361 * t335 + t433
    vaddpd      %ymm7, %ymm4, %ymm4              // t435 = t414 + t434
    vmovapd     96(%rsp), %ymm6                  // t341
    vfmadd132pd 352(%rsp), %ymm11, %ymm6         // t436 = t361 * t341 + t415
    vsubpd      %ymm6, %ymm11, %ymm11            // t437 = t415 - t436
    vmovapd     352(%rsp), %ymm7                 // t361
    vfmadd231pd 96(%rsp), %ymm7, %ymm11          // t438 = t361 * t341 + t437
    vaddpd      %ymm11, %ymm0, %ymm0             // t439 = t418 + t438
    vmovapd     64(%rsp), %ymm11                 // t344
    vfmadd132pd %ymm7, %ymm1, %ymm11             // t440 = t361 * t344 + t419
    vsubpd      %ymm11, %ymm1, %ymm1             // t441 = t419 - t440
    vfmadd231pd 64(%rsp), %ymm7, %ymm1           // t442 = t361 * t344 + t441
    vaddpd      %ymm1, %ymm2, %ymm2              // t443 = t423 + t442
    vmulpd      .Lk7(%rip), %ymm7, %ymm7         // t444 = t361 * k7
    vmovapd     0(%rsp), %ymm1                   // t347
    vfmadd132pd %ymm7, %ymm14, %ymm1             // t445 = t444 * t347 + t424
    vsubpd      %ymm1, %ymm14, %ymm14            // t446 = t424 - t445
    vfmadd231pd 0(%rsp), %ymm7, %ymm14           // t447 = t444 * t347 + t446
    vaddpd      %ymm14, %ymm13, %ymm13           // t448 = t427 + t447
    vmovapd     %ymm8, %ymm14                    // t428
    vfmadd231pd %ymm12, %ymm7, %ymm14            // t449 = t444 * t350 + t428
    vsubpd      %ymm14, %ymm8, %ymm8             // t450 = t428 - t449
    vfmadd231pd %ymm12, %ymm7, %ymm8             // t451 = t444 * t350 + t450
    vaddpd      %ymm8, %ymm15, %ymm15            // t452 = t431 + t451
    vmovapd     %ymm3, %ymm8                     // t407
    vfmadd231pd %ymm10, %ymm7, %ymm8             // t453 = t444 * t351 + t407
    vsubpd      %ymm8, %ymm3, %ymm3              // t454 = t407 - t453
    vfmadd231pd %ymm10, %ymm7, %ymm3             // t455 = t444 * t351 + t454
    vaddpd      416(%rsp), %ymm3, %ymm3          // t456 = t410 + t455
    vmovapd     320(%rsp), %ymm7                 // t370
    vfmadd132pd %ymm9, %ymm6, %ymm7              // t457 = t370 * t335 + t436
    vsubpd      %ymm7, %ymm6, %ymm6              // t458 = t436 - t457
    vfmadd231pd 320(%rsp), %ymm9, %ymm6          // t459 = t370 * t335 + t458
    vaddpd      %ymm6, %ymm0, %ymm0              // t460 = t439 + t459
    vmovapd     96(%rsp), %ymm6                  // t341
    vfmadd132pd 320(%rsp), %ymm11, %ymm6         // t461 = t370 * t341 + t440
    vsubpd      %ymm6, %ymm11, %ymm11            // t462 = t440 - t461
    vmovapd     %ymm0, 352(%rsp)                 // t460 -> stack
    vmovapd     320(%rsp), %ymm0                 // t370
    vfmadd231pd 96(%rsp), %ymm0, %ymm11          // t463 = t370 * t341 + t462
    vaddpd      %ymm11, %ymm2, %ymm2             // t464 = t443 + t463
    vmulpd      .Lk7(%rip), %ymm0, %ymm0         // t465 = t370 * k7
    vmovapd     64(%rsp), %ymm11                 // t344
    vfmadd132pd %ymm0, %ymm1, %ymm11             // t466 = t465 * t344 + t445
    vsubpd      %ymm11, %ymm1, %ymm1             // t467 = t445 - t466
    vfmadd231pd 64(%rsp), %ymm0, %ymm1           // t468 = t465 * t344 + t467
    vaddpd      %ymm1, %ymm13, %ymm13            // t469 = t448 + t468
    vmovapd     0(%rsp), %ymm1                   // t347
    vfmadd132pd %ymm0, %ymm14, %ymm1             // t470 = t465 * t347 + t449
    vsubpd      %ymm1, %ymm14, %ymm14            // t471 = t449 - t470
    vfmadd231pd 0(%rsp), %ymm0, %ymm14           // t472 = t465 * t347 + t471
    vaddpd      %ymm14, %ymm15, %ymm15           // t473 = t452 + t472
    vmovapd     %ymm8, %ymm14                    // t453
    vfmadd231pd %ymm12, %ymm0, %ymm14            // t474 = t465 * t350 + t453
    vsubpd      %ymm14, %ymm8, %ymm8             // t475 = t453 - t474
    vfmadd231pd %ymm12, %ymm0, %ymm8             // t476 = t465 * t350 + t475
    vaddpd      %ymm8, %ymm3, %ymm3              // t477 = t456 + t476
    vmovapd     %ymm5, %ymm8                     // t432
    vfmadd231pd %ymm10, %ymm0, %ymm8             // t478 = t465 * t351 + t432
    vsubpd      %ymm8, %ymm5, %ymm5              // t479 = t432 - t478
    vfmadd231pd %ymm10, %ymm0, %ymm5             // t480 = t465 * t351 + t479
    vaddpd      %ymm5, %ymm4, %ymm4              // t481 = t435 + t480
    vmovapd     256(%rsp), %ymm0                 // t367
    vfmadd132pd %ymm9, %ymm6, %ymm0              // t482 = t367 * t335 + t461
    vsubpd      %ymm0, %ymm6, %ymm6              // t483 = t461 - t482
    vsubpd      .Lk6(%rip), %ymm0, %ymm0         // t484 = t482 - k6
    vfmadd231pd 256(%rsp), %ymm9, %ymm6          // t485 = t367 * t335 + t483
    vaddpd      %ymm6, %ymm2, %ymm2              // t486 = t464 + t485
    vmovapd     .Lk7(%rip), %ymm5                // k7
    vmulpd      256(%rsp), %ymm5, %ymm6          // t487 = t367 * k7
    vmovapd     96(%rsp), %ymm9                  // t341
    vfmadd132pd %ymm6, %ymm11, %ymm9             // t488 = t487 * t341 + t466
    vsubpd      %ymm9, %ymm11, %ymm11            // t489 = t466 - t488
    vsubpd      .Lk1(%rip), %ymm9, %ymm9         // t490 = t488 - k1
    vfmadd231pd 96(%rsp), %ymm6, %ymm11          // t491 = t487 * t341 + t489
    vaddpd      %ymm11, %ymm13, %ymm13           // t492 = t469 + t491
    vmovapd     64(%rsp), %ymm11                 // t344
    vfmadd132pd %ymm6, %ymm1, %ymm11             // t493 = t487 * t344 + t470
    vfmadd231pd %ymm5, %ymm0, %ymm13             // t494 = t484 * k7 + t492
    vsubpd      %ymm11, %ymm1, %ymm1             // t495 = t470 - t493
    vsubpd      .Lk2(%rip), %ymm11, %ymm11       // t496 = t493 - k2
    vfmadd231pd 64(%rsp), %ymm6, %ymm1           // t497 = t487 * t344 + t495
    vaddpd      %ymm1, %ymm15, %ymm15            // t498 = t473 + t497
    vmovapd     0(%rsp), %ymm0                   // t347
    vfmadd132pd %ymm6, %ymm14, %ymm0             // t499 = t487 * t347 + t474
    vaddpd      %ymm9, %ymm15, %ymm15            // t500 = t498 + t490
    vsubpd      %ymm0, %ymm14, %ymm14            // t501 = t474 - t499
    vsubpd      .Lk3(%rip), %ymm0, %ymm0         // t502 = t499 - k3
    vfmadd231pd 0(%rsp), %ymm6, %ymm14           // t503 = t487 * t347 + t501
    vaddpd      %ymm14, %ymm3, %ymm3             // t504 = t477 + t503
    vmovapd     %ymm8, %ymm1                     // t478
    vfmadd231pd %ymm12, %ymm6, %ymm1             // t505 = t487 * t350 + t478
    vaddpd      %ymm11, %ymm3, %ymm3             // t506 = t504 + t496
    vaddpd      .Lk8(%rip), %ymm13, %ymm9        // t507 = t494 + k8
    vsubpd      %ymm1, %ymm8, %ymm8              // t508 = t478 - t505
    vsubpd      .Lk4(%rip), %ymm1, %ymm1         // t509 = t505 - k4
    vsubpd      .Lk8(%rip), %ymm9, %ymm9         // t510 = t507 - k8
    vfmadd231pd %ymm12, %ymm6, %ymm8             // t511 = t487 * t350 + t508
    vsubpd      %ymm9, %ymm13, %ymm13            // t512 = t494 - t510
    vaddpd      %ymm8, %ymm4, %ymm4              // t513 = t481 + t511
    vmovapd     %ymm7, %ymm8                     // t457
    vfmadd231pd %ymm10, %ymm6, %ymm8             // t514 = t487 * t351 + t457
    vaddpd      %ymm0, %ymm4, %ymm4              // t515 = t513 + t502
    vaddpd      .Lk9(%rip), %ymm15, %ymm0        // t516 = t500 + k9
    vsubpd      %ymm8, %ymm7, %ymm7              // t517 = t457 - t514
    vsubpd      .Lk5(%rip), %ymm8, %ymm8         // t518 = t514 - k5
    vsubpd      .Lk9(%rip), %ymm0, %ymm0         // t519 = t516 - k9
    vfmadd231pd %ymm10, %ymm6, %ymm7             // t520 = t487 * t351 + t517
    vaddpd      %ymm8, %ymm2, %ymm2              // t521 = t486 + t518
    vaddpd      .Lk10(%rip), %ymm3, %ymm6        // t522 = t506 + k10
    vaddpd      .Lk11(%rip), %ymm4, %ymm8        // t523 = t515 + k11
    vsubpd      %ymm0, %ymm15, %ymm15            // t524 = t500 - t519
    vsubpd      .Lk10(%rip), %ymm6, %ymm6        // t525 = t522 - k10
    vaddpd      352(%rsp), %ymm7, %ymm7          // t526 = t460 + t520
    vsubpd      .Lk11(%rip), %ymm8, %ymm8        // t527 = t523 - k11
    vaddpd      .Lk13(%rip), %ymm2, %ymm10       // t528 = t521 + k13
    vaddpd      %ymm9, %ymm15, %ymm15            // t529 = t524 + t510
    vsubpd      %ymm6, %ymm3, %ymm3              // t530 = t506 - t525
    vpermilpd   $5, 192(%rsp), %ymm9             // t531 = lanes of t339
    vaddpd      %ymm1, %ymm7, %ymm7              // t532 = t526 + t509
    vsubpd      %ymm8, %ymm4, %ymm4              // t533 = t515 - t527
    vsubpd      .Lk13(%rip), %ymm10, %ymm10      // t534 = t528 - k13
    vpermilpd   $5, 32(%rsp), %ymm1              // t535 = lanes of t326
    vaddpd      %ymm0, %ymm3, %ymm3              // t536 = t530 + t519
    vpermilpd   $5, 160(%rsp), %ymm0             // t537 = lanes of t333
    vmovapd     .Lk16(%rip), %ymm11              // k16
    vfmadd231pd 192(%rsp), %ymm11, %ymm9         // t538 = t339 * k16 + t531
    vaddpd      .Lk12(%rip), %ymm7, %ymm12       // t539 = t532 + k12
    vaddpd      %ymm6, %ymm4, %ymm4              // t540 = t533 + t525
    vsubpd      %ymm10, %ymm2, %ymm2             // t541 = t521 - t534
    vfmadd231pd %ymm5, %ymm10, %ymm13            // t542 = t534 * k7 + t512
    vpermilpd   $5, 128(%rsp), %ymm5             // t543 = lanes of t337
    vfmadd231pd 32(%rsp), %ymm11, %ymm1          // t544 = t326 * k16 + t535
    vfmadd231pd 160(%rsp), %ymm11, %ymm0         // t545 = t333 * k16 + t537
    vsubpd      .Lk12(%rip), %ymm12, %ymm12      // t546 = t539 - k12
    vpermilpd   $15, %ymm9, %ymm9                // t547 = lanes of t538
    vfmadd231pd 128(%rsp), %ymm11, %ymm5         // t548 = t337 * k16 + t543
    vpermilpd   $15, %ymm1, %ymm1                // t549 = lanes of t544
    vsubpd      %ymm12, %ymm7, %ymm7             // t550 = t532 - t546
    vaddpd      %ymm12, %ymm2, %ymm2             // t551 = t541 + t546
    vblendpd    $12, .Lk0(%rip), %ymm9, %ymm9    // t552 = lanes of t547 or k0
    vpermilpd   $5, 288(%rsp), %ymm6             // t553 = lanes of t364
    vpermilpd   $15, %ymm0, %ymm0                // t554 = lanes of t545
    vpermilpd   $15, %ymm5, %ymm5                // t555 = lanes of t548
    vblendpd    $12, .Lk0(%rip), %ymm1, %ymm1    // t556 = lanes of t549 or k0
    vaddpd      %ymm8, %ymm7, %ymm7              // t557 = t550 + t527
    vpermilpd   $5, 224(%rsp), %ymm8             // t558 = lanes of t355
    vfmadd231pd 288(%rsp), %ymm11, %ymm6         // t559 = t364 * k16 + t553
    vblendpd    $12, .Lk0(%rip), %ymm0, %ymm0    // t560 = lanes of t554 or k0
    vblendpd    $12, .Lk0(%rip), %ymm5, %ymm5    // t561 = lanes of t555 or k0
    vfmadd231pd 224(%rsp), %ymm11, %ymm8         // t562 = t355 * k16 + t558
    vpermilpd   $15, %ymm6, %ymm6                // t563 = lanes of t559
    vpermilpd   $15, %ymm8, %ymm8                // t564 = lanes of t562
    vblendpd    $12, .Lk0(%rip), %ymm6, %ymm6    // t565 = lanes of t563 or k0
    vblendpd    $12, .Lk0(%rip), %ymm8, %ymm8    // t566 = lanes of t564 or k0
    vpermilpd   $5, %ymm13, %ymm10               // t567 = lanes of t542
    vpermilpd   $5, %ymm15, %ymm12               // t568 = lanes of t529
    vpermilpd   $5, %ymm3, %ymm14                // t569 = lanes of t536
    vmovapd     %ymm8, 0(%rsp)                   // t566 -> stack
    vpermilpd   $5, %ymm4, %ymm8                 // t570 = lanes of t540
    vmovapd     %ymm6, 32(%rsp)                  // t565 -> stack
    vpermilpd   $5, %ymm7, %ymm6                 // t571 = lanes of t557
    vmovapd     %ymm5, 64(%rsp)                  // t561 -> stack
    vpermilpd   $5, %ymm2, %ymm5                 // t572 = lanes of t551
    vfmadd231pd %ymm11, %ymm13, %ymm10           // t573 = t542 * k16 + t567
    vfmadd231pd %ymm11, %ymm15, %ymm12           // t574 = t529 * k16 + t568
    vfmadd231pd %ymm11, %ymm3, %ymm14            // t575 = t536 * k16 + t569
    vfmadd231pd %ymm11, %ymm4, %ymm8             // t576 = t540 * k16 + t570
    vfmadd231pd %ymm11, %ymm7, %ymm6             // t577 = t557 * k16 + t571
    vfmadd231pd %ymm11, %ymm2, %ymm5             // t578 = t551 * k16 + t572
    vpermilpd   $8, %ymm10, %ymm10               // t579 = lanes of t573
    vpermilpd   $8, %ymm12, %ymm12               // t580 = lanes of t574
    vpermilpd   $8, %ymm14, %ymm14               // t581 = lanes of t575
    vpermilpd   $8, %ymm8, %ymm8                 // t582 = lanes of t576
    vpermilpd   $8, %ymm6, %ymm6                 // t583 = lanes of t577
    vpermilpd   $8, %ymm5, %ymm5                 // t584 = lanes of t578
    vfmadd231pd .Lk17(%rip), %ymm10, %ymm9       // t585 = t579 * k17 + t552
    vmovapd     %ymm9, 0(%rdi)                   // t585 -> abcd[0]
    vfmadd231pd .Lk17(%rip), %ymm12, %ymm1       // t586 = t580 * k17 + t556
    vmovapd     %ymm1, 32(%rdi)                  // t586 -> abcd[1]
    vfmadd231pd .Lk17(%rip), %ymm14, %ymm0       // t587 = t581 * k17 + t560
    vmovapd     %ymm0, 64(%rdi)                  // t587 -> abcd[2]
    vmovapd     .Lk17(%rip), %ymm0               // k17
    vfmadd213pd 64(%rsp), %ymm0, %ymm8           // t588 = t582 * k17 + t561
    vmovapd     %ymm8, 96(%rdi)                  // t588 -> abcd[3]
    vfmadd213pd 32(%rsp), %ymm0, %ymm6           // t589 = t583 * k17 + t565
    vmovapd     %ymm6, 128(%rdi)                 // t589 -> abcd[4]
    vfmadd213pd 0(%rsp), %ymm5, %ymm0            // t590 = t584 * k17 + t566
    vmovapd     %ymm0, 160(%rdi)                 // t590 -> abcd[5]
end_routine limbslice_25519_ladder_step

// EdwardsParallel<P25519Fma>::double_point(p in %rdi)
begin_routine limbslice_25519_double_point, 288
    vmovapd     0(%rdi), %ymm0                   // p[0]
    vpermpd     $132, %ymm0, %ymm1               // t1 = lanes of p[0]
    vmovapd     32(%rdi), %ymm2                  // p[1]
    vpermpd     $132, %ymm2, %ymm3               // t2 = lanes of p[1]
    vmovapd     64(%rdi), %ymm4                  // p[2]
    vpermpd     $132, %ymm4, %ymm5               // t3 = lanes of p[2]
    vmovapd     96(%rdi), %ymm6                  // p[3]
    vpermpd     $132, %ymm6, %ymm7               // t4 = lanes of p[3]
    vmovapd     128(%rdi), %ymm8                 // p[4]
    vpermpd     $132, %ymm8, %ymm9               // t5 = lanes of p[4]
    vmovapd     160(%rdi), %ymm10                // p[5]
    vpermpd     $132, %ymm10, %ymm11             // t6 = lanes of p[5]
    vpermpd     $85, %ymm0, %ymm0                // t7 = lanes of p[0]
    vpermpd     $85, %ymm2, %ymm2                // t8 = lanes of p[1]
    vpermpd     $85, %ymm4, %ymm4                // t9 = lanes of p[2]
    vpermpd     $85, %ymm6, %ymm6                // t10 = lanes of p[3]
    vpermpd     $85, %ymm8, %ymm8                // t11 = lanes of p[4]
    vpermpd     $85, %ymm10, %ymm10              // t12 = lanes of p[5]
    vfmadd231pd .Lk18(%rip), %ymm0, %ymm1        // t13 = t7 * k18 + t1
    vfmadd231pd .Lk18(%rip), %ymm2, %ymm3        // t14 = t8 * k18 + t2
    vfmadd231pd .Lk18(%rip), %ymm4, %ymm5        // t15 = t9 * k18 + t3
    vfmadd231pd .Lk18(%rip), %ymm6, %ymm7        // t16 = t10 * k18 + t4
    vfmadd231pd .Lk18(%rip), %ymm8, %ymm9        // t17 = t11 * k18 + t5
    vfmadd231pd .Lk18(%rip), %ymm10, %ymm11      // t18 = t12 * k18 + t6
    vmovapd     .Lk1(%rip), %ymm0                // k1
    vfmadd231pd %ymm1, %ymm1, %ymm0              // t19 = t13 * t13 + k1
    vmulpd      .Lk14(%rip), %ymm1, %ymm2        // t20 = t13 * k14
    vmulpd      .Lk14(%rip), %ymm3, %ymm4        // t21 = t14 * k14
    vmovapd     .Lk2(%rip), %ymm6                // k2
    vfmadd231pd %ymm3, %ymm2, %ymm6              // t22 = t20 * t14 + k2
    vmovapd     .Lk3(%rip), %ymm8                // k3
    vfmadd231pd %ymm5, %ymm2, %ymm8              // t23 = t20 * t15 + k3
    vmovapd     .Lk1(%rip), %ymm10               // k1
    vsubpd      %ymm0, %ymm10, %ymm12            // t24 = k1 - t19
    vmovapd     .Lk4(%rip), %ymm13               // k4
    vfmadd231pd %ymm7, %ymm2, %ymm13             // t25 = t20 * t16 + k4
    vmovapd     .Lk5(%rip), %ymm14               // k5
    vfmadd231pd %ymm9, %ymm2, %ymm14             // t26 = t20 * t17 + k5
    vmovapd     .Lk6(%rip), %ymm15               // k6
    vfmadd231pd %ymm11, %ymm2, %ymm15            // t27 = t20 * t18 + k6
    vfmadd231pd %ymm1, %ymm1, %ymm12             // t28 = t13 * t13 + t24
    vmovapd     .Lk2(%rip), %ymm1                // k2
    vsubpd      %ymm6, %ymm1, %ymm1              // t29 = k2 - t22
    vfmadd231pd %ymm3, %ymm2, %ymm1              // t30 = t20 * t14 + t29
    vmovapd     .Lk3(%rip), %ymm10               // k3
    vsubpd      %ymm8, %ymm10, %ymm10            // t31 = k3 - t23
    vfmadd231pd %ymm5, %ymm2, %ymm10             // t32 = t20 * t15 + t31
    vmovapd     %ymm1, 0(%rsp)                   // t30 -> stack
    vmovapd     .Lk4(%rip), %ymm1                // k4
    vsubpd      %ymm13, %ymm1, %ymm1             // t33 = k4 - t25
    vfmadd231pd %ymm7, %ymm2, %ymm1              // t34 = t20 * t16 + t33
    vmovapd     %ymm6, 32(%rsp)                  // t22 -> stack
    vmovapd     .Lk5(%rip), %ymm6                // k5
    vsubpd      %ymm14, %ymm6, %ymm6             // t35 = k5 - t26
    vfmadd231pd %ymm9, %ymm2, %ymm6              // t36 = t20 * t17 + t35
    vmovapd     %ymm12, 64(%rsp)                 // t28 -> stack
    vmovapd     .Lk6(%rip), %ymm12               // k6
    vsubpd      %ymm15, %ymm12, %ymm12           // t37 = k6 - t27
    vfmadd231pd %ymm11, %ymm2, %ymm12            // t38 = t20 * t18 + t37
    vmovapd     %ymm8, %ymm2                     // t23
    vfmadd231pd %ymm3, %ymm3, %ymm2              // t39 = t14 * t14 + t23
    vsubpd      %ymm2, %ymm8, %ymm8              // t40 = t23 - t39
    vfmadd231pd %ymm3, %ymm3, %ymm8              // t41 = t14 * t14 + t40
    vmulpd      .Lk15(%rip), %ymm3, %ymm3        // t42 = t14 * k15
    vaddpd      %ymm8, %ymm10, %ymm10            // t43 = t32 + t41
    vmovapd     %ymm13, %ymm8                    // t25
    vfmadd231pd %ymm5, %ymm4, %ymm8              // t44 = t21 * t15 + t25
    vsubpd      %ymm8, %ymm13, %ymm13            // t45 = t25 - t44
    vfmadd231pd %ymm5, %ymm4, %ymm13             // t46 = t21 * t15 + t45
    vaddpd      %ymm13, %ymm1, %ymm1             // t47 = t34 + t46
    vmovapd     %ymm14, %ymm13                   // t26
    vfmadd231pd %ymm7, %ymm4, %ymm13             // t48 = t21 * t16 + t26
    vsubpd      %ymm13, %ymm14, %ymm14           // t49 = t26 - t48
    vfmadd231pd %ymm7, %ymm4, %ymm14             // t50 = t21 * t16 + t49
    vaddpd      %ymm14, %ymm6, %ymm6             // t51 = t36 + t50
    vmovapd     %ymm15, %ymm14                   // t27
    vfmadd231pd %ymm9, %ymm4, %ymm14             // t52 = t21 * t17 + t27
    vsubpd      %ymm14, %ymm15, %ymm15           // t53 = t27 - t52
    vfmadd231pd %ymm9, %ymm4, %ymm15             // t54 = t21 * t17 + t53
    vaddpd      %ymm15, %ymm12, %ymm12           // t55 = t38 + t54
    vmovapd     %ymm0, %ymm4                     // t19
    vfmadd231pd %ymm11, %ymm3, %ymm4             // t56 = t42 * t18 + t19
    vsubpd      %ymm4, %ymm0, %ymm0              // t57 = t19 - t56
    vfmadd231pd %ymm11, %ymm3, %ymm0             // t58 = t42 * t18 + t57
    vaddpd      64(%rsp), %ymm0, %ymm0           // t59 = t28 + t58
    vmovapd     %ymm13, %ymm3                    // t48
    vfmadd231pd %ymm5, %ymm5, %ymm3              // t60 = t15 * t15 + t48
    vsubpd      %ymm3, %ymm13, %ymm13            // t61 = t48 - t60
    vfmadd231pd %ymm5, %ymm5, %ymm13             // t62 = t15 * t15 + t61
    vaddpd      %ymm13, %ymm6, %ymm6             // t63 = t51 + t62
    vmulpd      .Lk14(%rip), %ymm5, %ymm13       // t64 = t15 * k14
    vmulpd      .Lk15(%rip), %ymm5, %ymm5        // t65 = t15 * k15
    vmovapd     %ymm14, %ymm15                   // t52
    vfmadd231pd %ymm7, %ymm13, %ymm15            // t66 = t64 * t16 + t52
    vsubpd      %ymm15, %ymm14, %ymm14           // t67 = t52 - t66
    vfmadd231pd %ymm7, %ymm13, %ymm14            // t68 = t64 * t16 + t67
    vaddpd      %ymm14, %ymm12, %ymm12           // t69 = t55 + t68
    vmovapd     %ymm4, %ymm13                    // t56
    vfmadd231pd %ymm9, %ymm5, %ymm13             // t70 = t65 * t17 + t56
    vsubpd      %ymm13, %ymm4, %ymm4             // t71 = t56 - t70
    vfmadd231pd %ymm9, %ymm5, %ymm4              // t72 = t65 * t17 + t71
    vaddpd      %ymm4, %ymm0, %ymm0              // t73 = t59 + t72
    vmovapd     32(%rsp), %ymm4                  // t22
    vfmadd231pd %ymm11, %ymm5, %ymm4             // t74 = t65 * t18 + t22
    vmovapd     32(%rsp), %ymm14                 // t22
    vsubpd      %ymm4, %ymm14, %ymm14            // t75 = t22 - t74
    vfmadd231pd %ymm11, %ymm5, %ymm14            // t76 = t65 * t18 + t75
    vsubpd      .Lk6(%rip), %ymm15, %ymm15       // t77 = t66 - k6
    vaddpd      0(%rsp), %ymm14, %ymm14          // t78 = t30 + t76
    vmulpd      .Lk7(%rip), %ymm7, %ymm5         // t79 = t16 * k7
    vmovapd     %ymm6, 0(%rsp)                   // t63 -> stack
    vmovapd     %ymm13, %ymm6                    // t70
    vfmadd231pd %ymm7, %ymm5, %ymm6              // t80 = t79 * t16 + t70
    vsubpd      %ymm6, %ymm13, %ymm13            // t81 = t70 - t80
    vsubpd      .Lk1(%rip), %ymm6, %ymm6         // t82 = t80 - k1
    vfmadd231pd %ymm7, %ymm5, %ymm13             // t83 = t79 * t16 + t81
    vaddpd      %ymm13, %ymm0, %ymm0             // t84 = t73 + t83
    vmulpd      .Lk15(%rip), %ymm7, %ymm7        // t85 = t16 * k15
    vmovapd     %ymm4, %ymm5                     // t74
    vfmadd231pd %ymm9, %ymm7, %ymm5              // t86 = t85 * t17 + t74
    vfmadd231pd .Lk7(%rip), %ymm15, %ymm0        // t87 = t77 * k7 + t84
    vsubpd      %ymm5, %ymm4, %ymm4              // t88 = t74 - t86
    vsubpd      .Lk2(%rip), %ymm5, %ymm5         // t89 = t86 - k2
    vfmadd231pd %ymm9, %ymm7, %ymm4              // t90 = t85 * t17 + t88
    vaddpd      %ymm4, %ymm14, %ymm14            // t91 = t78 + t90
    vmovapd     %ymm2, %ymm4                     // t39
    vfmadd231pd %ymm11, %ymm7, %ymm4             // t92 = t85 * t18 + t39
    vaddpd      %ymm6, %ymm14, %ymm14            // t93 = t91 + t82
    vsubpd      %ymm4, %ymm2, %ymm2              // t94 = t39 - t92
    vfmadd231pd %ymm11, %ymm7, %ymm2             // t95 = t85 * t18 + t94
    vmulpd      .Lk7(%rip), %ymm9, %ymm6         // t96 = t17 * k7
    vaddpd      %ymm2, %ymm10, %ymm10            // t97 = t43 + t95
    vmovapd     %ymm4, %ymm2                     // t92
    vfmadd231pd %ymm9, %ymm6, %ymm2              // t98 = t96 * t17 + t92
    vsubpd      %ymm2, %ymm4, %ymm4              // t99 = t92 - t98
    vsubpd      .Lk3(%rip), %ymm2, %ymm2         // t100 = t98 - k3
    vfmadd231pd %ymm9, %ymm6, %ymm4              // t101 = t96 * t17 + t99
    vmulpd      .Lk15(%rip), %ymm9, %ymm9        // t102 = t17 * k15
    vaddpd      %ymm4, %ymm10, %ymm10            // t103 = t97 + t101
    vmovapd     %ymm8, %ymm4                     // t44
    vfmadd231pd %ymm11, %ymm9, %ymm4             // t104 = t102 * t18 + t44
    vaddpd      %ymm5, %ymm10, %ymm10            // t105 = t103 + t89
    vaddpd      .Lk8(%rip), %ymm0, %ymm5         // t106 = t87 + k8
    vsubpd      %ymm4, %ymm8, %ymm8              // t107 = t44 - t104
    vsubpd      .Lk4(%rip), %ymm4, %ymm4         // t108 = t104 - k4
    vsubpd      .Lk8(%rip), %ymm5, %ymm5         // t109 = t106 - k8
    vfmadd231pd %ymm11, %ymm9, %ymm8             // t110 = t102 * t18 + t107
    vmulpd      .Lk7(%rip), %ymm11, %ymm6        // t111 = t18 * k7
    vsubpd      %ymm5, %ymm0, %ymm0              // t112 = t87 - t109
    vaddpd      %ymm8, %ymm1, %ymm1              // t113 = t47 + t110
    vmovapd     %ymm3, %ymm7                     // t60
    vfmadd231pd %ymm11, %ymm6, %ymm7             // t114 = t111 * t18 + t60
    vaddpd      %ymm2, %ymm1, %ymm1              // t115 = t113 + t100
    vaddpd      .Lk9(%rip), %ymm14, %ymm2        // t116 = t93 + k9
    vsubpd      %ymm7, %ymm3, %ymm3              // t117 = t60 - t114
    vsubpd      .Lk5(%rip), %ymm7, %ymm7         // t118 = t114 - k5
    vsubpd      .Lk9(%rip), %ymm2, %ymm2         // t119 = t116 - k9
    vfmadd231pd %ymm11, %ymm6, %ymm3             // t120 = t111 * t18 + t117
    vaddpd      %ymm7, %ymm12, %ymm12            // t121 = t69 + t118
    vaddpd      .Lk10(%rip), %ymm10, %ymm6       // t122 = t105 + k10
    vaddpd      .Lk11(%rip), %ymm1, %ymm7        // t123 = t115 + k11
    vsubpd      %ymm2, %ymm14, %ymm14            // t124 = t93 - t119
    vsubpd      .Lk10(%rip), %ymm6, %ymm6        // t125 = t122 - k10
    vaddpd      0(%rsp), %ymm3, %ymm3            // t126 = t63 + t120
    vsubpd      .Lk11(%rip), %ymm7, %ymm7        // t127 = t123 - k11
    vaddpd      .Lk13(%rip), %ymm12, %ymm8       // t128 = t121 + k13
    vaddpd      %ymm5, %ymm14, %ymm14            // t129 = t124 + t109
    vsubpd      %ymm6, %ymm10, %ymm10            // t130 = t105 - t125
    vaddpd      %ymm4, %ymm3, %ymm3              // t131 = t126 + t108
    vsubpd      %ymm7, %ymm1, %ymm1              // t132 = t115 - t127
    vsubpd      .Lk13(%rip), %ymm8, %ymm8        // t133 = t128 - k13
    vpermilpd   $9, %ymm14, %ymm4                // t134 = lanes of t129
    vaddpd      %ymm2, %ymm10, %ymm10            // t135 = t130 + t119
    vaddpd      .Lk12(%rip), %ymm3, %ymm2        // t136 = t131 + k12
    vaddpd      %ymm6, %ymm1, %ymm1              // t137 = t132 + t125
    vsubpd      %ymm8, %ymm12, %ymm12            // t138 = t121 - t133
    vfmadd231pd .Lk7(%rip), %ymm8, %ymm0         // t139 = t133 * k7 + t112
    vfmadd231pd .Lk19(%rip), %ymm14, %ymm4       // t140 = t129 * k19 + t134
    vpermilpd   $9, %ymm10, %ymm5                // t141 = lanes of t135
    vsubpd      .Lk12(%rip), %ymm2, %ymm2        // t142 = t136 - k12
    vpermilpd   $9, %ymm1, %ymm6                 // t143 = lanes of t137
    vpermilpd   $9, %ymm0, %ymm8                 // t144 = lanes of t139
    vfmadd231pd .Lk19(%rip), %ymm10, %ymm5       // t145 = t135 * k19 + t141
    vpermpd     $68, %ymm4, %ymm9                // t146 = lanes of t140
    vsubpd      %ymm2, %ymm3, %ymm3              // t147 = t131 - t142
    vaddpd      %ymm2, %ymm12, %ymm12            // t148 = t138 + t142
    vfmadd231pd .Lk19(%rip), %ymm1, %ymm6        // t149 = t137 * k19 + t143
    vfmadd231pd .Lk19(%rip), %ymm0, %ymm8        // t150 = t139 * k19 + t144
    vaddpd      %ymm7, %ymm3, %ymm3              // t151 = t147 + t127
    vpermilpd   $9, %ymm12, %ymm0                // t152 = lanes of t148
    vpermpd     $68, %ymm5, %ymm1                // t153 = lanes of t145
    vpermpd     $68, %ymm6, %ymm2                // t154 = lanes of t149
    vfmadd231pd .Lk20(%rip), %ymm9, %ymm4        // t155 = t146 * k20 + t140
    vpermilpd   $9, %ymm3, %ymm7                 // t156 = lanes of t151
    vfmadd231pd .Lk19(%rip), %ymm12, %ymm0       // t157 = t148 * k19 + t152
    vpermpd     $68, %ymm8, %ymm9                // t158 = lanes of t150
    vfmadd231pd .Lk19(%rip), %ymm3, %ymm7        // t159 = t151 * k19 + t156
    vpermpd     $189, %ymm4, %ymm3               // t160 = lanes of t155
    vpermpd     $24, %ymm4, %ymm4                // t161 = lanes of t155
    vpermpd     $68, %ymm0, %ymm10               // t162 = lanes of t157
    vfmadd231pd .Lk20(%rip), %ymm1, %ymm5        // t163 = t153 * k20 + t145
    vfmadd231pd .Lk20(%rip), %ymm2, %ymm6        // t164 = t154 * k20 + t149
    vfmadd231pd .Lk20(%rip), %ymm9, %ymm8        // t165 = t158 * k20 + t150
    vpermpd     $68, %ymm7, %ymm1                // t166 = lanes of t159
    vpermpd     $189, %ymm5, %ymm2               // t167 = lanes of t163
    vpermpd     $189, %ymm6, %ymm9               // t168 = lanes of t164
    vpermpd     $24, %ymm5, %ymm5                // t169 = lanes of t163
    vpermpd     $24, %ymm6, %ymm6                // t170 = lanes of t164
    vfmadd231pd .Lk20(%rip), %ymm10, %ymm0       // t171 = t162 * k20 + t157
    vpermpd     $189, %ymm8, %ymm10              // t172 = lanes of t165
    vpermpd     $24, %ymm8, %ymm8                // t173 = lanes of t165
    vfmadd231pd .Lk20(%rip), %ymm1, %ymm7        // t174 = t166 * k20 + t159
    vpermpd     $189, %ymm0, %ymm1               // t175 = lanes of t171
    vpermpd     $24, %ymm0, %ymm0                // t176 = lanes of t171
    vmovapd     .Lk1(%rip), %ymm11               // k1
    vfmadd231pd %ymm10, %ymm8, %ymm11            // t177 = t173 * t172 + k1
    vmovapd     .Lk2(%rip), %ymm12               // k2
    vfmadd231pd %ymm3, %ymm8, %ymm12             // t178 = t173 * t160 + k2
    vpermpd     $189, %ymm7, %ymm13              // t179 = lanes of t174
    vpermpd     $24, %ymm7, %ymm7                // t180 = lanes of t174
    vmovapd     .Lk3(%rip), %ymm14               // k3
    vfmadd231pd %ymm2, %ymm8, %ymm14             // t181 = t173 * t167 + k3
    vmovapd     .Lk4(%rip), %ymm15               // k4
    vfmadd231pd %ymm9, %ymm8, %ymm15             // t182 = t173 * t168 + k4
    vmovapd     %ymm0, 0(%rsp)                   // t176 -> stack
    vmovapd     .Lk1(%rip), %ymm0                // k1
    vsubpd      %ymm11, %ymm0, %ymm0             // t183 = k1 - t177
    vmovapd     %ymm7, 32(%rsp)                  // t180 -> stack
    vmovapd     .Lk2(%rip), %ymm7                // k2
    vsubpd      %ymm12, %ymm7, %ymm7             // t184 = k2 - t178
    vmovapd     %ymm6, 64(%rsp)                  // t170 -> stack
    vmovapd     .Lk6(%rip), %ymm6                // k6
    vfmadd231pd %ymm1, %ymm8, %ymm6              // t185 = t173 * t175 + k6
    vmovapd     %ymm5, 96(%rsp)                  // t169 -> stack
    vmovapd     %ymm12, %ymm5                    // t178
    vfmadd231pd %ymm10, %ymm4, %ymm5             // t186 = t161 * t172 + t178
    vmovapd     %ymm11, 128(%rsp)                // t177 -> stack
    vmovapd     .Lk3(%rip), %ymm11               // k3
    vsubpd      %ymm14, %ymm11, %ymm11           // t187 = k3 - t181
    vfmadd231pd %ymm10, %ymm8, %ymm0             // t188 = t173 * t172 + t183
    vfmadd231pd %ymm3, %ymm8, %ymm7              // t189 = t173 * t160 + t184
    vfmadd231pd %ymm2, %ymm8, %ymm11             // t190 = t173 * t167 + t187
    vmovapd     %ymm0, 160(%rsp)                 // t188 -> stack
    vmovapd     .Lk4(%rip), %ymm0                // k4
    vsubpd      %ymm15, %ymm0, %ymm0             // t191 = k4 - t182
    vsubpd      %ymm5, %ymm12, %ymm12            // t192 = t178 - t186
    vfmadd231pd %ymm9, %ymm8, %ymm0              // t193 = t173 * t168 + t191
    vmovapd     %ymm5, 192(%rsp)                 // t186 -> stack
    vmovapd     .Lk5(%rip), %ymm5                // k5
    vfmadd231pd %ymm13, %ymm8, %ymm5             // t194 = t173 * t179 + k5
    vfmadd231pd %ymm10, %ymm4, %ymm12            // t195 = t161 * t172 + t192
    vmovapd     %ymm10, 224(%rsp)                // t172 -> stack
    vmovapd     .Lk5(%rip), %ymm10               // k5
    vsubpd      %ymm5, %ymm10, %ymm10            // t196 = k5 - t194
    vaddpd      %ymm12, %ymm7, %ymm7             // t197 = t189 + t195
    vfmadd231pd %ymm13, %ymm8, %ymm10            // t198 = t173 * t179 + t196
    vmovapd     .Lk6(%rip), %ymm12               // k6
    vsubpd      %ymm6, %ymm12, %ymm12            // t199 = k6 - t185
    vfmadd231pd %ymm1, %ymm8, %ymm12             // t200 = t173 * t175 + t199
    vmovapd     %ymm14, %ymm8                    // t181
    vfmadd231pd %ymm3, %ymm4, %ymm8              // t201 = t161 * t160 + t181
    vsubpd      %ymm8, %ymm14, %ymm14            // t202 = t181 - t201
    vfmadd231pd %ymm3, %ymm4, %ymm14             // t203 = t161 * t160 + t202
    vaddpd      %ymm14, %ymm11, %ymm11           // t204 = t190 + t203
    vmovapd     %ymm15, %ymm14                   // t182
    vfmadd231pd %ymm2, %ymm4, %ymm14             // t205 = t161 * t167 + t182
    vsubpd      %ymm14, %ymm15, %ymm15           // t206 = t182 - t205
    vfmadd231pd %ymm2, %ymm4, %ymm15             // t207 = t161 * t167 + t206
    vaddpd      %ymm15, %ymm0, %ymm0             // t208 = t193 + t207
    vmovapd     %ymm5, %ymm15                    // t194
    vfmadd231pd %ymm9, %ymm4, %ymm15             // t209 = t161 * t168 + t194
    vsubpd      %ymm15, %ymm5, %ymm5             // t210 = t194 - t209
    vfmadd231pd %ymm9, %ymm4, %ymm5              // t211 = t161 * t168 + t210
    vaddpd      %ymm5, %ymm10, %ymm10            // t212 = t198 + t211
    vmovapd     %ymm6, %ymm5                     // t185
    vfmadd231pd %ymm13, %ymm4, %ymm5             // t213 = t161 * t179 + t185
    vsubpd      %ymm5, %ymm6, %ymm6              // t214 = t185 - t213
    vfmadd231pd %ymm13, %ymm4, %ymm6             // t215 = t161 * t179 + t214
    vmulpd      .Lk7(%rip), %ymm4, %ymm4         // t216 = t161 * k7
    vaddpd      %ymm6, %ymm12, %ymm12            // t217 = t200 + t215
    vmovapd     128(%rsp), %ymm6                 // t177
    vfmadd231pd %ymm1, %ymm4, %ymm6              // t218 = t216 * t175 + t177
    vmovapd     %ymm7, 256(%rsp)                 // t197 -> stack
    vmovapd     128(%rsp), %ymm7                 // t177
    vsubpd      %ymm6, %ymm7, %ymm7              // t219 = t177 - t218
    vfmadd231pd %ymm1, %ymm4, %ymm7              // t220 = t216 * t175 + t219
    vaddpd      160(%rsp), %ymm7, %ymm7          // t221 = t188 + t220
    vmovapd     224(%rsp), %ymm4                 // t172
    vfmadd132pd 96(%rsp), %ymm8, %ymm4           // t222 = t169 * t172 + t201
    vsubpd      %ymm4, %ymm8, %ymm8              // t223 = t201 - t222
    vmovapd     %ymm4, 128(%rsp)                 // t222 -> stack
    vmovapd     96(%rsp), %ymm4                  // t169
    vfmadd231pd 224(%rsp), %ymm4, %ymm8          // t224 = t169 * t172 + t223
    vaddpd      %ymm8, %ymm11, %ymm11            // t225 = t204 + t224
    vmovapd     %ymm14, %ymm8                    // t205
    vfmadd231pd %ymm3, %ymm4, %ymm8              // t226 = t169 * t160 + t205
    vsubpd      %ymm8, %ymm14, %ymm14            // t227 = t205 - t226
    vfmadd231pd %ymm3, %ymm4, %ymm14             // t228 = t169 * t160 + t227
    vaddpd      %ymm14, %ymm0, %ymm0             // t229 = t208 + t228
    vmovapd     %ymm15, %ymm14                   // t209
    vfmadd231pd %ymm2, %ymm4, %ymm14             // t230 = t169 * t167 + t209
    vsubpd      %ymm14, %ymm15, %ymm15           // t231 = t209 - t230
    vfmadd231pd %ymm2, %ymm4, %ymm15             // t232 = t169 * t167 + t231
    vaddpd      %ymm15, %ymm10, %ymm10           // t233 = t212 + t232
    vmovapd     %ymm5, %ymm15                    // t213
    vfmadd231pd %ymm9, %ymm4, %ymm15             // t234 = t169 * t168 + t213
    vsubpd      %ymm15, %ymm5, %ymm5             // t235 = t213 - t234
    vfmadd231pd %ymm9, %ymm4, %ymm5              // t236 = t169 * t168 + t235
    vmulpd      .Lk7(%rip), %ymm4, %ymm4         // t237 = t169 * k7
    vaddpd      %ymm5, %ymm12, %ymm12            // t238 = t217 + t236
    vmovapd     %ymm6, %ymm5                     // t218
    vfmadd231pd %ymm13, %ymm4, %ymm5             // t239 = t237 * t179 + t218
    vsubpd      %ymm5, %ymm6, %ymm6              // t240 = t218 - t239
    vfmadd231pd %ymm13, %ymm4, %ymm6             // t241 = t237 * t179 + t240
    vaddpd      %ymm6, %ymm7, %ymm7              // t242 = t221 + t241
    vmovapd     192(%rsp), %ymm6                 // t186
    vfmadd231pd %ymm1, %ymm4, %ymm6              // t243 = t237 * t175 + t186
    vmovapd     %ymm11, 96(%rsp)                 // t225 -> stack
    vmovapd     192(%rsp), %ymm11                // t186
    vsubpd      %ymm6, %ymm11, %ymm11            // t244 = t186 - t243
    vfmadd231pd %ymm1, %ymm4, %ymm11             // t245 = t237 * t175 + t244
    vaddpd      256(%rsp), %ymm11, %ymm11        // t246 = t197 + t245
    vmovapd     224(%rsp), %ymm4                 // t172
    vfmadd132pd 64(%rsp), %ymm8, %ymm4           // t247 = t170 * t172 + t226
    vsubpd      %ymm4, %ymm8, %ymm8              // t248 = t226 - t247
    vmovapd     %ymm4, 160(%rsp)                 // t247 -> stack
    vmovapd     64(%rsp), %ymm4                  // t170
    vfmadd231pd 224(%rsp), %ymm4, %ymm8          // t249 = t170 * t172 + t248
    vaddpd      %ymm8, %ymm0, %ymm0              // t250 = t229 + t249
    vmovapd     %ymm14, %ymm8                    // t230
    vfmadd231pd %ymm3, %ymm4, %ymm8              // t251 = t170 * t160 + t230
    vsubpd      %ymm8, %ymm14, %ymm14            // t252 = t230 - t251
    vfmadd231pd %ymm3, %ymm4, %ymm14             // t253 = t170 * t160 + t252
    vaddpd      %ymm14, %ymm10, %ymm10           // t254 = t233 + t253
    vmovapd     %ymm15, %ymm14                   // t234
    vfmadd231pd %ymm2, %ymm4, %ymm14             // t255 = t170 * t167 + t234
    vsubpd      %ymm14, %ymm15, %ymm15           // t256 = t234 - t255
    vfmadd231pd %ymm2, %ymm4, %ymm15             // t257 = t170 * t167 + t256
    vaddpd      %ymm15, %ymm12, %ymm12           // t258 = t238 + t257
    vmulpd      .Lk7(%rip), %ymm4, %ymm4         // t259 = t170 * k7
    vmovapd     %ymm5, %ymm15                    // t239
    vfmadd231pd %ymm9, %ymm4, %ymm15             // t260 = t259 * t168 + t239
    vsubpd      %ymm15, %ymm5, %ymm5             // t261 = t239 - t260
    vfmadd231pd %ymm9, %ymm4, %ymm5              // t262 = t259 * t168 + t261
    vaddpd      %ymm5, %ymm7, %ymm7              // t263 = t242 + t262
    vmovapd     %ymm6, %ymm5                     // t243
    vfmadd231pd %ymm13, %ymm4, %ymm5             // t264 = t259 * t179 + t243
    vsubpd      %ymm5, %ymm6, %ymm6              // t265 = t243 - t264
    vfmadd231pd %ymm13, %ymm4, %ymm6             // t266 = t259 * t179 + t265
    vaddpd      %ymm6, %ymm11, %ymm11            // t267 = t246 + t266
    vmovapd     128(%rsp), %ymm6                 // t222
    vfmadd231pd %ymm1, %ymm4, %ymm6              // t268 = t259 * t175 + t222
    vmovapd     %ymm0, 64(%rsp)                  // t250 -> stack
    vmovapd     128(%rsp), %ymm0                 // t222
    vsubpd      %ymm6, %ymm0, %ymm0              // t269 = t222 - t268
    vfmadd231pd %ymm1, %ymm4, %ymm0              // t270 = t259 * t175 + t269
    vaddpd      96(%rsp), %ymm0, %ymm0           // t271 = t225 + t270
    vmovapd     224(%rsp), %ymm4                 // t172
    vfmadd132pd 32(%rsp), %ymm8, %ymm4           // t272 = t180 * t172 + t251
    vsubpd      %ymm4, %ymm8, %ymm8              // t273 = t251 - t272
    vmovapd     %ymm4, 96(%rsp)                  // t272 -> stack
    vmovapd     32(%rsp), %ymm4                  // t180
    vfmadd231pd 224(%rsp), %ymm4, %ymm8          // t274 = t180 * t172 + t273
    vaddpd      %ymm8, %ymm10, %ymm10            // t275 = t254 + t274
    vmovapd     %ymm14, %ymm8                    // t255
    vfmadd231pd %ymm3, %ymm4, %ymm8              // t276 = t180 * t160 + t255
    vsubpd      %ymm8, %ymm14, %ymm14            // t277 = t255 - t276
    vfmadd231pd %ymm3, %ymm4, %ymm14             // t278 = t180 * t160 + t277
    vaddpd      %ymm14, %ymm12, %ymm12           // t279 = t258 + t278
    vmulpd      .Lk7(%rip), %ymm4, %ymm4         // t280 = t180 * k7
    vmovapd     %ymm15, %ymm14                   // t260
    vfmadd231pd %ymm2, %ymm4, %ymm14             // t281 = t280 * t167 + t260
    vsubpd      %ymm14, %ymm15, %ymm15           // t282 = t260 - t281
    vfmadd231pd %ymm2, %ymm4, %ymm15             // t283 = t280 * t167 + t282
    vaddpd      %ymm15, %ymm7, %ymm7             // t284 = t263 + t283
    vmovapd     %ymm5, %ymm15                    // t264
    vfmadd231pd %ymm9, %ymm4, %ymm15             // t285 = t280 * t168 + t264
    vsubpd      %ymm15, %ymm5, %ymm5             // t286 = t264 - t285
    vfmadd231pd %ymm9, %ymm4, %ymm5              // t287 = t280 * t168 + t286
    vaddpd      %ymm5, %ymm11, %ymm11            // t288 = t267 + t287
    vmovapd     %ymm6, %ymm5                     // t268
    vfmadd231pd %ymm13, %ymm4, %ymm5             // t289 = t280 * t179 + t268
    vsubpd      %ymm5, %ymm6, %ymm6              // t290 = t268 - t289
    vfmadd231pd %ymm13, %ymm4, %ymm6             // t291 = t280 * t179 + t290
    vaddpd      %ymm6, %ymm0, %ymm0              // t292 = t271 + t291
    vmovapd     160(%rsp), %ymm6                 // t247
    vfmadd231pd %ymm1, %ymm4, %ymm6              // t293 = t280 * t175 + t247
    vmovapd     %ymm10, 32(%rsp)                 // t275 -> stack
    vmovapd     160(%rsp), %ymm10                // t247
    vsubpd      %ymm6, %ymm10, %ymm10            // t294 = t247 - t293
    vfmadd231pd %ymm1, %ymm4, %ymm10             // t295 = t280 * t175 + t294
    vaddpd      64(%rsp), %ymm10, %ymm10         // t296 = t250 + t295
    vmovapd     224(%rsp), %ymm4                 // t172
    vfmadd132pd 0(%rsp), %ymm8, %ymm4            // t297 = t176 * t172 + t276
    vsubpd      %ymm4, %ymm8, %ymm8              // t298 = t276 - t297
    vsubpd      .Lk6(%rip), %ymm4, %ymm4         // t299 = t297 - k6
    vmovapd     %ymm1, 64(%rsp)                  // t175 -> stack
    vmovapd     0(%rsp), %ymm1                   // t176
    vfmadd231pd 224(%rsp), %ymm1, %ymm8          // t300 = t176 * t172 + t298
    vaddpd      %ymm8, %ymm12, %ymm12            // t301 = t279 + t300
    vmulpd      .Lk7(%rip), %ymm1, %ymm1         // t302 = t176 * k7
    vmovapd     %ymm14, %ymm8                    // t281
    vfmadd231pd %ymm3, %ymm1, %ymm8              // t303 = t302 * t160 + t281
    vsubpd      %ymm8, %ymm14, %ymm14            // t304 = t281 - t303
    vsubpd      .Lk1(%rip), %ymm8, %ymm8         // t305 = t303 - k1
    vfmadd231pd %ymm3, %ymm1, %ymm14             // t306 = t302 * t160 + t304
    vaddpd      %ymm14, %ymm7, %ymm7             // t307 = t284 + t306
    vmovapd     %ymm15, %ymm3                    // t285
    vfmadd231pd %ymm2, %ymm1, %ymm3              // t308 = t302 * t167 + t285
    vfmadd231pd .Lk7(%rip), %ymm4, %ymm7         // t309 = t299 * k7 + t307
    vsubpd      %ymm3, %ymm15, %ymm15            // t310 = t285 - t308
    vsubpd      .Lk2(%rip), %ymm3, %ymm3         // t311 = t308 - k2
    vfmadd231pd %ymm2, %ymm1, %ymm15             // t312 = t302 * t167 + t310
    vaddpd      %ymm15, %ymm11, %ymm11           // t313 = t288 + t312
    vmovapd     %ymm5, %ymm2                     // t289
    vfmadd231pd %ymm9, %ymm1, %ymm2              // t314 = t302 * t168 + t289
    vaddpd      %ymm8, %ymm11, %ymm11            // t315 = t313 + t305
    vsubpd      %ymm2, %ymm5, %ymm5              // t316 = t289 - t314
    vsubpd      .Lk3(%rip), %ymm2, %ymm2         // t317 = t314 - k3
    vfmadd231pd %ymm9, %ymm1, %ymm5              // t318 = t302 * t168 + t316
    vaddpd      %ymm5, %ymm0, %ymm0              // t319 = t292 + t318
    vmovapd     %ymm6, %ymm4                     // t293
    vfmadd231pd %ymm13, %ymm1, %ymm4             // t320 = t302 * t179 + t293
    vaddpd      %ymm3, %ymm0, %ymm0              // t321 = t319 + t311
    vaddpd      .Lk8(%rip), %ymm7, %ymm3         // t322 = t309 + k8
    vsubpd      %ymm4, %ymm6, %ymm6              // t323 = t293 - t320
    vsubpd      .Lk4(%rip), %ymm4, %ymm4         // t324 = t320 - k4
    vsubpd      .Lk8(%rip), %ymm3, %ymm3         // t325 = t322 - k8
    vfmadd231pd %ymm13, %ymm1, %ymm6             // t326 = t302 * t179 + t323
    vsubpd      %ymm3, %ymm7, %ymm7              // t327 = t309 - t325
    vaddpd      %ymm6, %ymm10, %ymm10            // t328 = t296 + t326
    vmovapd     64(%rsp), %ymm5                  // t175
    vfmadd213pd 96(%rsp), %ymm1, %ymm5           // t329 = t302 * t175 + t272
    vaddpd      %ymm2, %ymm10, %ymm10            // t330 = t328 + t317
    vaddpd      .Lk9(%rip), %ymm11, %ymm2        // t331 = t315 + k9
    vmovapd     96(%rsp), %ymm6                  // t272
    vsubpd      %ymm5, %ymm6, %ymm6              // t332 = t272 - t329
    vsubpd      .Lk5(%rip), %ymm5, %ymm5         // t333 = t329 - k5
    vsubpd      .Lk9(%rip), %ymm2, %ymm2         // t334 = t331 - k9
    vfmadd231pd 64(%rsp), %ymm1, %ymm6           // t335 = t302 * t175 + t332
    vaddpd      %ymm5, %ymm12, %ymm12            // t336 = t301 + t333
    vaddpd      .Lk10(%rip), %ymm0, %ymm1        // t337 = t321 + k10
    vaddpd      .Lk11(%rip), %ymm10, %ymm5       // t338 = t330 + k11
    vsubpd      %ymm2, %ymm11, %ymm11            // t339 = t315 - t334
    vsubpd      .Lk10(%rip), %ymm1, %ymm1        // t340 = t337 - k10
    vaddpd      32(%rsp), %ymm6, %ymm6           // t341 = t275 + t335
    vsubpd      .Lk11(%rip), %ymm5, %ymm5        // t342 = t338 - k11
    vaddpd      .Lk13(%rip), %ymm12, %ymm8       // t343 = t336 + k13
    vaddpd      %ymm3, %ymm11, %ymm11            // t344 = t339 + t325
    vmovapd     %ymm11, 32(%rdi)                 // t344 -> p[1]
    vsubpd      %ymm1, %ymm0, %ymm0              // t345 = t321 - t340
    vaddpd      %ymm4, %ymm6, %ymm6              // t346 = t341 + t324
    vsubpd      %ymm5, %ymm10, %ymm10            // t347 = t330 - t342
    vsubpd      .Lk13(%rip), %ymm8, %ymm8        // t348 = t343 - k13
    vaddpd      %ymm2, %ymm0, %ymm0              // t349 = t345 + t334
    vmovapd     %ymm0, 64(%rdi)                  // t349 -> p[2]
    vaddpd      .Lk12(%rip), %ymm6, %ymm0        // t350 = t346 + k12
    vaddpd      %ymm1, %ymm10, %ymm10            // t351 = t347 + t340
    vmovapd     %ymm10, 96(%rdi)                 // t351 -> p[3]
    vsubpd      %ymm8, %ymm12, %ymm12            // t352 = t336 - t348
    vfmadd231pd .Lk7(%rip), %ymm8, %ymm7         // t353 = t348 * k7 + t327
    vmovapd     %ymm7, 0(%rdi)                   // t353 -> p[0]
    vsubpd      .Lk12(%rip), %ymm0, %ymm0        // t354 = t350 - k12
    vsubpd      %ymm0, %ymm6, %ymm6              // t355 = t346 - t354
    vaddpd      %ymm0, %ymm12, %ymm12            // t356 = t352 + t354
    vmovapd     %ymm12, 160(%rdi)                // t356 -> p[5]
    vaddpd      %ymm5, %ymm6, %ymm6              // t357 = t355 + t342
    vmovapd     %ymm6, 128(%rdi)                 // t357 -> p[4]
end_routine limbslice_25519_double_point

// EdwardsParallel<P25519Fma>::add(p in %rdi, q in %rsi)
begin_routine limbslice_25519_add_point, 288
    vpermilpd   $9, 0(%rdi), %ymm0               // t1 = lanes of p[0]
    vpermilpd   $9, 32(%rdi), %ymm1              // t2 = lanes of p[1]
    vpermilpd   $9, 64(%rdi), %ymm2              // t3 = lanes of p[2]
    vpermilpd   $9, 96(%rdi), %ymm3              // t4 = lanes of p[3]
    vpermilpd   $9, 128(%rdi), %ymm4             // t5 = lanes of p[4]
    vpermilpd   $9, 160(%rdi), %ymm5             // t6 = lanes of p[5]
    vmovapd     .Lk21(%rip), %ymm6               // k21
    vfmadd231pd 0(%rdi), %ymm6, %ymm0            // t7 = p[0] * k21 + t1
    vfmadd231pd 32(%rdi), %ymm6, %ymm1           // t8 = p[1] * k21 + t2
    vfmadd231pd 64(%rdi), %ymm6, %ymm2           // t9 = p[2] * k21 + t3
    vfmadd231pd 96(%rdi), %ymm6, %ymm3           // t10 = p[3] * k21 + t4
    vfmadd231pd 128(%rdi), %ymm6, %ymm4          // t11 = p[4] * k21 + t5
    vfmadd231pd 160(%rdi), %ymm6, %ymm5          // t12 = p[5] * k21 + t6
    vmovapd     0(%rsi), %ymm6                   // q[0]
    vfmadd213pd .Lk1(%rip), %ymm0, %ymm6         // t13 = t7 * q[0] + k1
    vmovapd     32(%rsi), %ymm7                  // q[1]
    vfmadd213pd .Lk2(%rip), %ymm0, %ymm7         // t14 = t7 * q[1] + k2
    vmovapd     64(%rsi), %ymm8                  // q[2]
    vfmadd213pd .Lk3(%rip), %ymm0, %ymm8         // t15 = t7 * q[2] + k3
    vmovapd     96(%rsi), %ymm9                  // q[3]
    vfmadd213pd .Lk4(%rip), %ymm0, %ymm9         // t16 = t7 * q[3] + k4
    vmovapd     128(%rsi), %ymm10                // q[4]
    vfmadd213pd .Lk5(%rip), %ymm0, %ymm10        // t17 = t7 * q[4] + k5
    vmovapd     160(%rsi), %ymm11                // q[5]
    vfmadd213pd .Lk6(%rip), %ymm0, %ymm11        // t18 = t7 * q[5] + k6
    vmovapd     .Lk1(%rip), %ymm12               // k1
    vsubpd      %ymm6, %ymm12, %ymm13            // t19 = k1 - t13
    vmovapd     .Lk2(%rip), %ymm14               // k2
    vsubpd      %ymm7, %ymm14, %ymm15            // t20 = k2 - t14
    vmovapd     0(%rsi), %ymm14                  // q[0]
    vfmadd132pd %ymm1, %ymm7, %ymm14             // t21 = t8 * q[0] + t14
    vfmadd231pd 0(%rsi), %ymm0, %ymm13           // t22 = t7 * q[0] + t19
    vfmadd231pd 32(%rsi), %ymm0, %ymm15          // t23 = t7 * q[1] + t20
    vmovapd     .Lk3(%rip), %ymm12               // k3
    vsubpd      %ymm8, %ymm12, %ymm12            // t24 = k3 - t15
    vsubpd      %ymm14, %ymm7, %ymm7             // t25 = t14 - t21
    vfmadd231pd 64(%rsi), %ymm0, %ymm12          // t26 = t7 * q[2] + t24
    vmovapd     %ymm5, 0(%rsp)                   // t12 -> stack
    vmovapd     .Lk4(%rip), %ymm5                // k4
    vsubpd      %ymm9, %ymm5, %ymm5              // t27 = k4 - t16
    vfmadd231pd 0(%rsi), %ymm1, %ymm7            // t28 = t8 * q[0] + t25
    vfmadd231pd 96(%rsi), %ymm0, %ymm5           // t29 = t7 * q[3] + t27
    vmovapd     %ymm4, 32(%rsp)                  // t11 -> stack
    vmovapd     .Lk5(%rip), %ymm4                // k5
    vsubpd      %ymm10, %ymm4, %ymm4             // t30 = k5 - t17
    vaddpd      %ymm7, %ymm15, %ymm15            // t31 = t23 + t28
    vfmadd231pd 128(%rsi), %ymm0, %ymm4          // t32 = t7 * q[4] + t30
    vmovapd     .Lk6(%rip), %ymm7                // k6
    vsubpd      %ymm11, %ymm7, %ymm7             // t33 = k6 - t18
    vfmadd231pd 160(%rsi), %ymm0, %ymm7          // t34 = t7 * q[5] + t33
    vmovapd     32(%rsi), %ymm0                  // q[1]
    vfmadd132pd %ymm1, %ymm8, %ymm0              // t35 = t8 * q[1] + t15
    vsubpd      %ymm0, %ymm8, %ymm8              // t36 = t15 - t35
    vfmadd231pd 32(%rsi), %ymm1, %ymm8           // t37 = t8 * q[1] + t36
    vaddpd      %ymm8, %ymm12, %ymm12            // t38 = t26 + t37
    vmovapd     64(%rsi), %ymm8                  // q[2]
    vfmadd132pd %ymm1, %ymm9, %ymm8              // t39 = t8 * q[2] + t16
    vsubpd      %ymm8, %ymm9, %ymm9              // t40 = t16 - t39
    vfmadd231pd 64(%rsi), %ymm1, %ymm9           // t41 = t8 * q[2] + t40
    vaddpd      %ymm9, %ymm5, %ymm5              // t42 = t29 + t41
    vmovapd     96(%rsi), %ymm9                  // q[3]
    vfmadd132pd %ymm1, %ymm10, %ymm9             // t43 = t8 * q[3] + t17
    vsubpd      %ymm9, %ymm10, %ymm10            // t44 = t17 - t43
    vfmadd231pd 96(%rsi), %ymm1, %ymm10          // t45 = t8 * q[3] + t44
    vaddpd      %ymm10, %ymm4, %ymm4             // t46 = t32 + t45
    vmovapd     128(%rsi), %ymm10                // q[4]
    vfmadd132pd %ymm1, %ymm11, %ymm10            // t47 = t8 * q[4] + t18
    vsubpd      %ymm10, %ymm11, %ymm11           // t48 = t18 - t47
    vfmadd231pd 128(%rsi), %ymm1, %ymm11         // t49 = t8 * q[4] + t48
    vmulpd      .Lk7(%rip), %ymm1, %ymm1         // t50 = t8 * k7
    vaddpd      %ymm11, %ymm7, %ymm7             // t51 = t34 + t49
    vmovapd     160(%rsi), %ymm11                // q[5]
    vfmadd132pd %ymm1, %ymm6, %ymm11             // t52 = t50 * q[5] + t13
    vsubpd      %ymm11, %ymm6, %ymm6             // t53 = t13 - t52
    vfmadd231pd 160(%rsi), %ymm1, %ymm6          // t54 = t50 * q[5] + t53
    vaddpd      %ymm6, %ymm13, %ymm13            // t55 = t22 + t54
    vmovapd     0(%rsi), %ymm1                   // q[0]
    vfmadd132pd %ymm2, %ymm0, %ymm1              // t56 = t9 * q[0] + t35
    vsubpd      %ymm1, %ymm0, %ymm0              // t57 = t35 - t56
    vfmadd231pd 0(%rsi), %ymm2, %ymm0            // t58 = t9 * q[0] + t57
    vaddpd      %ymm0, %ymm12, %ymm12            // t59 = t38 + t58
    vmovapd     32(%rsi), %ymm0                  // q[1]
    vfmadd132pd %ymm2, %ymm8, %ymm0              // t60 = t9 * q[1] + t39
    vsubpd      %ymm0, %ymm8, %ymm8              // t61 = t39 - t60
    vfmadd231pd 32(%rsi), %ymm2, %ymm8           // t62 = t9 * q[1] + t61
    vaddpd      %ymm8, %ymm5, %ymm5              // t63 = t42 + t62
    vmovapd     64(%rsi), %ymm6                  // q[2]
    vfmadd132pd %ymm2, %ymm9, %ymm6              // t64 = t9 * q[2] + t43
    vsubpd      %ymm6, %ymm9, %ymm9              // t65 = t43 - t64
    vfmadd231pd 64(%rsi), %ymm2, %ymm9           // t66 = t9 * q[2] + t65
    vaddpd      %ymm9, %ymm4, %ymm4              // t67 = t46 + t66
    vmovapd     96(%rsi), %ymm8                  // q[3]
    vfmadd132pd %ymm2, %ymm10, %ymm8             // t68 = t9 * q[3] + t47
    vsubpd      %ymm8, %ymm10, %ymm10            // t69 = t47 - t68
    vfmadd231pd 96(%rsi), %ymm2, %ymm10          // t70 = t9 * q[3] + t69
    vmulpd      .Lk7(%rip), %ymm2, %ymm2         // t71 = t9 * k7
    vaddpd      %ymm10, %ymm7, %ymm7             // t72 = t51 + t70
    vmovapd     128(%rsi), %ymm9                 // q[4]
    vfmadd132pd %ymm2, %ymm11, %ymm9             // t73 = t71 * q[4] + t52
    vsubpd      %ymm9, %ymm11, %ymm11            // t74 = t52 - t73
    vfmadd231pd 128(%rsi), %ymm2, %ymm11         // t75 = t71 * q[4] + t74
    vaddpd      %ymm11, %ymm13, %ymm13           // t76 = t55 + t75
    vmovapd     160(%rsi), %ymm10                // q[5]
    vfmadd132pd %ymm2, %ymm14, %ymm10            // t77 = t71 * q[5] + t21
    vsubpd      %ymm10, %ymm14, %ymm14           // t78 = t21 - t77
    vfmadd231pd 160(%rsi), %ymm2, %ymm14         // t79 = t71 * q[5] + t78
    vaddpd      %ymm14, %ymm15, %ymm15           // t80 = t31 + t79
    vmovapd     0(%rsi), %ymm2                   // q[0]
    vfmadd132pd %ymm3, %ymm0, %ymm2              // t81 = t10 * q[0] + t60
    vsubpd      %ymm2, %ymm0, %ymm0              // t82 = t60 - t81
    vfmadd231pd 0(%rsi), %ymm3, %ymm0            // t83 = t10 * q[0] + t82
    vaddpd      %ymm0, %ymm5, %ymm5              // t84 = t63 + t83
    vmovapd     32(%rsi), %ymm0                  // q[1]
    vfmadd132pd %ymm3, %ymm6, %ymm0              // t85 = t10 * q[1] + t64
    vsubpd      %ymm0, %ymm6, %ymm6              // t86 = t64 - t85
    vfmadd231pd 32(%rsi), %ymm3, %ymm6           // t87 = t10 * q[1] + t86
    vaddpd      %ymm6, %ymm4, %ymm4              // t88 = t67 + t87
    vmovapd     64(%rsi), %ymm6                  // q[2]
    vfmadd132pd %ymm3, %ymm8, %ymm6              // t89 = t10 * q[2] + t68
    vsubpd      %ymm6, %ymm8, %ymm8              // t90 = t68 - t89
    vfmadd231pd 64(%rsi), %ymm3, %ymm8           // t91 = t10 * q[2] + t90
    vaddpd      %ymm8, %ymm7, %ymm7              // t92 = t72 + t91
    vmulpd      .Lk7(%rip), %ymm3, %ymm3         // t93 = t10 * k7
    vmovapd     96(%rsi), %ymm8                  // q[3]
    vfmadd132pd %ymm3, %ymm9, %ymm8              // t94 = t93 * q[3] + t73
    vsubpd      %ymm8, %ymm9, %ymm9              // t95 = t73 - t94
    vfmadd231pd 96(%rsi), %ymm3, %ymm9           // t96 = t93 * q[3] + t95
    vaddpd      %ymm9, %ymm13, %ymm13            // t97 = t76 + t96
    vmovapd     128(%rsi), %ymm9                 // q[4]
    vfmadd132pd %ymm3, %ymm10, %ymm9             // t98 = t93 * q[4] + t77
    vsubpd      %ymm9, %ymm10, %ymm10            // t99 = t77 - t98
    vfmadd231pd 128(%rsi), %ymm3, %ymm10         // t100 = t93 * q[4] + t99
    vaddpd      %ymm10, %ymm15, %ymm15           // t101 = t80 + t100
    vmovapd     160(%rsi), %ymm10                // q[5]
    vfmadd132pd %ymm3, %ymm1, %ymm10             // t102 = t93 * q[5] + t56
    vsubpd      %ymm10, %ymm1, %ymm1             // t103 = t56 - t102
    vfmadd231pd 160(%rsi), %ymm3, %ymm1          // t104 = t93 * q[5] + t103
    vaddpd      %ymm1, %ymm12, %ymm12            // t105 = t59 + t104
    vmovapd     0(%rsi), %ymm1                   // q[0]
    vfmadd132pd 32(%rsp), %ymm0, %ymm1           // t106 = t11 * q[0] + t85
    vsubpd      %ymm1, %ymm0, %ymm0              // t107 = t85 - t106
    vmovapd     32(%rsp), %ymm3                  // t11
    vfmadd231pd 0(%rsi), %ymm3, %ymm0            // t108 = t11 * q[0] + t107
    vaddpd      %ymm0, %ymm4, %ymm4              // t109 = t88 + t108
    vmovapd     32(%rsi), %ymm0                  // q[1]
    vfmadd132pd %ymm3, %ymm6, %ymm0              // t110 = t11 * q[1] + t89
    vsubpd      %ymm0, %ymm6, %ymm6              // t111 = t89 - t110
    vfmadd231pd 32(%rsi), %ymm3, %ymm6           // t112 = t11 * q[1] + t111
    vaddpd      %ymm6, %ymm7, %ymm7              // t113 = t92 + t112
    vmulpd      .Lk7(%rip), %ymm3, %ymm3         // t114 = t11 * k7
    vmovapd     64(%rsi), %ymm6                  // q[2]
    vfmadd132pd %ymm3, %ymm8, %ymm6              // t115 = t114 * q[2] + t94
    vsubpd      %ymm6, %ymm8, %ymm8              // t116 = t94 - t115
    vfmadd231pd 64(%rsi), %ymm3, %ymm8           // t117 = t114 * q[2] + t116
    vaddpd      %ymm8, %ymm13, %ymm13            // t118 = t97 + t117
    vmovapd     96(%rsi), %ymm8                  // q[3]
    vfmadd132pd %ymm3, %ymm9, %ymm8              // t119 = t114 * q[3] + t98
    vsubpd      %ymm8, %ymm9, %ymm9              // t120 = t98 - t119
    vfmadd231pd 96(%rsi), %ymm3, %ymm9           // t121 = t114 * q[3] + t120
    vaddpd      %ymm9, %ymm15, %ymm15            // t122 = t101 + t121
    vmovapd     128(%rsi), %ymm9                 // q[4]
    vfmadd132pd %ymm3, %ymm10, %ymm9             // t123 = t114 * q[4] + t102
    vsubpd      %ymm9, %ymm10, %ymm10            // t124 = t102 - t123
    vfmadd231pd 128(%rsi), %ymm3, %ymm10         // t125 = t114 * q[4] + t124
    vaddpd      %ymm10, %ymm12, %ymm12           // t126 = t105 + t125
    vmovapd     160(%rsi), %ymm10                // q[5]
    vfmadd132pd %ymm3, %ymm2, %ymm10             // t127 = t114 * q[5] + t81
    vsubpd      %ymm10, %ymm2, %ymm2             // t128 = t81 - t127
    vfmadd231pd 160(%rsi), %ymm3, %ymm2          // t129 = t114 * q[5] + t128
    vaddpd      %ymm2, %ymm5, %ymm5              // t130 = t84 + t129
    vmovapd     0(%rsi), %ymm2                   // q[0]
    vfmadd132pd 0(%rsp), %ymm0, %ymm2            // t131 = t12 * q[0] + t110
    vsubpd      %ymm2, %ymm0, %ymm0              // t132 = t110 - t131
    vsubpd      .Lk6(%rip), %ymm2, %ymm2         // t133 = t131 - k6
    vmovapd     0(%rsp), %ymm3                   // t12
    vfmadd231pd 0(%rsi), %ymm3, %ymm0            // t134 = t12 * q[0] + t132
    vaddpd      %ymm0, %ymm7, %ymm7              // t135 = t113 + t134
    vmulpd      .Lk7(%rip), %ymm3, %ymm3         // t136 = t12 * k7
    vmovapd     32(%rsi), %ymm0                  // q[1]
    vfmadd132pd %ymm3, %ymm6, %ymm0              // t137 = t136 * q[1] + t115
    vsubpd      %ymm0, %ymm6, %ymm6              // t138 = t115 - t137
    vsubpd      .Lk1(%rip), %ymm0, %ymm0         // t139 = t137 - k1
    vfmadd231pd 32(%rsi), %ymm3, %ymm6           // t140 = t136 * q[1] + t138
    vaddpd      %ymm6, %ymm13, %ymm13            // t141 = t118 + t140
    vmovapd     64(%rsi), %ymm6                  // q[2]
    vfmadd132pd %ymm3, %ymm8, %ymm6              // t142 = t136 * q[2] + t119
    vfmadd231pd .Lk7(%rip), %ymm2, %ymm13        // t143 = t133 * k7 + t141
    vsubpd      %ymm6, %ymm8, %ymm8              // t144 = t119 - t142
    vsubpd      .Lk2(%rip), %ymm6, %ymm6         // t145 = t142 - k2
    vfmadd231pd 64(%rsi), %ymm3, %ymm8           // t146 = t136 * q[2] + t144
    vaddpd      %ymm8, %ymm15, %ymm15            // t147 = t122 + t146
    vmovapd     96(%rsi), %ymm2                  // q[3]
    vfmadd132pd %ymm3, %ymm9, %ymm2              // t148 = t136 * q[3] + t123
    vaddpd      %ymm0, %ymm15, %ymm15            // t149 = t147 + t139
    vsubpd      %ymm2, %ymm9, %ymm9              // t150 = t123 - t148
    vsubpd      .Lk3(%rip), %ymm2, %ymm2         // t151 = t148 - k3
    vfmadd231pd 96(%rsi), %ymm3, %ymm9           // t152 = t136 * q[3] + t150
    vaddpd      %ymm9, %ymm12, %ymm12            // t153 = t126 + t152
    vmovapd     128(%rsi), %ymm0                 // q[4]
    vfmadd132pd %ymm3, %ymm10, %ymm0             // t154 = t136 * q[4] + t127
    vaddpd      %ymm6, %ymm12, %ymm12            // t155 = t153 + t145
    vaddpd      .Lk8(%rip), %ymm13, %ymm6        // t156 = t143 + k8
    vsubpd      %ymm0, %ymm10, %ymm10            // t157 = t127 - t154
    vsubpd      .Lk4(%rip), %ymm0, %ymm0         // t158 = t154 - k4
    vsubpd      .Lk8(%rip), %ymm6, %ymm6         // t159 = t156 - k8
    vfmadd231pd 128(%rsi), %ymm3, %ymm10         // t160 = t136 * q[4] + t157
    vsubpd      %ymm6, %ymm13, %ymm13            // t161 = t143 - t159
    vaddpd      %ymm10, %ymm5, %ymm5             // t162 = t130 + t160
    vmovapd     160(%rsi), %ymm8                 // q[5]
    vfmadd132pd %ymm3, %ymm1, %ymm8              // t163 = t136 * q[5] + t106
    vaddpd      %ymm2, %ymm5, %ymm5              // t164 = t162 + t151
    vaddpd      .Lk9(%rip), %ymm15, %ymm2        // t165 = t149 + k9
    vsubpd      %ymm8, %ymm1, %ymm1              // t166 = t106 - t163
    vsubpd      .Lk5(%rip), %ymm8, %ymm8         // t167 = t163 - k5
    vsubpd      .Lk9(%rip), %ymm2, %ymm2         // t168 = t165 - k9
    vfmadd231pd 160(%rsi), %ymm3, %ymm1          // t169 = t136 * q[5] + t166
    vaddpd      %ymm8, %ymm7, %ymm7              // t170 = t135 + t167
    vaddpd      .Lk10(%rip), %ymm12, %ymm3       // t171 = t155 + k10
    vaddpd      .Lk11(%rip), %ymm5, %ymm8        // t172 = t164 + k11
    vsubpd      %ymm2, %ymm15, %ymm15            // t173 = t149 - t168
    vsubpd      .Lk10(%rip), %ymm3, %ymm3        // t174 = t171 - k10
    vaddpd      %ymm1, %ymm4, %ymm4              // t175 = t109 + t169
    vsubpd      .Lk11(%rip), %ymm8, %ymm8        // t176 = t172 - k11
    vaddpd      .Lk13(%rip), %ymm7, %ymm1        // t177 = t170 + k13
    vaddpd      %ymm6, %ymm15, %ymm15            // t178 = t173 + t159
    vsubpd      %ymm3, %ymm12, %ymm12            // t179 = t155 - t174
    vaddpd      %ymm0, %ymm4, %ymm4              // t180 = t175 + t158
    vsubpd      %ymm8, %ymm5, %ymm5              // t181 = t164 - t176
    vsubpd      .Lk13(%rip), %ymm1, %ymm1        // t182 = t177 - k13
    vpermilpd   $5, %ymm15, %ymm0                // t183 = lanes of t178
    vaddpd      %ymm2, %ymm12, %ymm12            // t184 = t179 + t168
    vaddpd      .Lk12(%rip), %ymm4, %ymm2        // t185 = t180 + k12
    vaddpd      %ymm3, %ymm5, %ymm5              // t186 = t181 + t174
    vsubpd      %ymm1, %ymm7, %ymm7              // t187 = t170 - t182
    vfmadd231pd .Lk7(%rip), %ymm1, %ymm13        // t188 = t182 * k7 + t161
    vfmadd231pd .Lk16(%rip), %ymm15, %ymm0       // t189 = t178 * k16 + t183
    vpermilpd   $5, %ymm12, %ymm1                // t190 = lanes of t184
    vsubpd      .Lk12(%rip), %ymm2, %ymm2        // t191 = t185 - k12
    vpermilpd   $5, %ymm5, %ymm3                 // t192 = lanes of t186
    vpermilpd   $5, %ymm13, %ymm6                // t193 = lanes of t188
    vfmadd231pd .Lk16(%rip), %ymm12, %ymm1       // t194 = t184 * k16 + t190
    vpermpd     $126, %ymm0, %ymm9               // t195 = lanes of t189
    vsubpd      %ymm2, %ymm4, %ymm4              // t196 = t180 - t191
    vaddpd      %ymm2, %ymm7, %ymm7              // t197 = t187 + t191
    vfmadd231pd .Lk16(%rip), %ymm5, %ymm3        // t198 = t186 * k16 + t192
    vpermpd     $36, %ymm0, %ymm0                // t199 = lanes of t189
    vfmadd231pd .Lk16(%rip), %ymm13, %ymm6       // t200 = t188 * k16 + t193
    vaddpd      %ymm8, %ymm4, %ymm4              // t201 = t196 + t176
    vpermilpd   $5, %ymm7, %ymm2                 // t202 = lanes of t197
    vpermpd     $126, %ymm1, %ymm5               // t203 = lanes of t194
    vpermpd     $126, %ymm3, %ymm8               // t204 = lanes of t198
    vpermpd     $36, %ymm1, %ymm1                // t205 = lanes of t194
    vpermpd     $36, %ymm3, %ymm3                // t206 = lanes of t198
    vpermilpd   $5, %ymm4, %ymm10                // t207 = lanes of t201
    vfmadd231pd .Lk16(%rip), %ymm7, %ymm2        // t208 = t197 * k16 + t202
    vpermpd     $126, %ymm6, %ymm7               // t209 = lanes of t200
    vpermpd     $36, %ymm6, %ymm6                // t210 = lanes of t200
    vfmadd231pd .Lk16(%rip), %ymm4, %ymm10       // t211 = t201 * k16 + t207
    vpermpd     $126, %ymm2, %ymm4               // t212 = lanes of t208
    vpermpd     $36, %ymm2, %ymm2                // t213 = lanes of t208
    vpermpd     $126, %ymm10, %ymm11             // t214 = lanes of t211
    vpermpd     $36, %ymm10, %ymm10              // t215 = lanes of t211
    vmovapd     .Lk1(%rip), %ymm12               // k1
    vfmadd231pd %ymm7, %ymm6, %ymm12             // t216 = t210 * t209 + k1
    vmovapd     .Lk2(%rip), %ymm13               // k2
    vfmadd231pd %ymm9, %ymm6, %ymm13             // t217 = t210 * t195 + k2
    vmovapd     .Lk3(%rip), %ymm14               // k3
    vfmadd231pd %ymm5, %ymm6, %ymm14             // t218 = t210 * t203 + k3
    vmovapd     .Lk4(%rip), %ymm15               // k4
    vfmadd231pd %ymm8, %ymm6, %ymm15             // t219 = t210 * t204 + k4
    vmovapd     %ymm2, 0(%rsp)                   // t213 -> stack
    vmovapd     .Lk6(%rip), %ymm2                // k6
    vfmadd231pd %ymm4, %ymm6, %ymm2              // t220 = t210 * t212 + k6
    vmovapd     %ymm10, 32(%rsp)                 // t215 -> stack
    vmovapd     .Lk1(%rip), %ymm10               // k1
    vsubpd      %ymm12, %ymm10, %ymm10           // t221 = k1 - t216
    vmovapd     %ymm3, 64(%rsp)                  // t206 -> stack
    vmovapd     .Lk2(%rip), %ymm3                // k2
    vsubpd      %ymm13, %ymm3, %ymm3             // t222 = k2 - t217
    vmovapd     %ymm1, 96(%rsp)                  // t205 -> stack
    vmovapd     %ymm13, %ymm1                    // t217
    vfmadd231pd %ymm7, %ymm0, %ymm1              // t223 = t199 * t209 + t217
    vmovapd     %ymm12, 128(%rsp)                // t216 -> stack
    vmulpd      .Lk7(%rip), %ymm0, %ymm12        // t224 = t199 * k7
    vfmadd231pd %ymm7, %ymm6, %ymm10             // t225 = t210 * t209 + t221
    vfmadd231pd %ymm9, %ymm6, %ymm3              // t226 = t210 * t195 + t222
    vmovapd     %ymm10, 160(%rsp)                // t225 -> stack
    vmovapd     .Lk3(%rip), %ymm10               // k3
    vsubpd      %ymm14, %ymm10, %ymm10           // t227 = k3 - t218
    vsubpd      %ymm1, %ymm13, %ymm13            // t228 = t217 - t223
    vfmadd231pd %ymm5, %ymm6, %ymm10             // t229 = t210 * t203 + t227
    vmovapd     %ymm1, 192(%rsp)                 // t223 -> stack
    vmovapd     .Lk4(%rip), %ymm1                // k4
    vsubpd      %ymm15, %ymm1, %ymm1             // t230 = k4 - t219
    vfmadd231pd %ymm7, %ymm0, %ymm13             // t231 = t199 * t209 + t228
    vfmadd231pd %ymm8, %ymm6, %ymm1              // t232 = t210 * t204 + t230
    vmovapd     %ymm7, 224(%rsp)                 // t209 -> stack
    vmovapd     .Lk5(%rip), %ymm7                // k5
    vfmadd231pd %ymm11, %ymm6, %ymm7             // t233 = t210 * t214 + k5
    vaddpd      %ymm13, %ymm3, %ymm3             // t234 = t226 + t231
    vmovapd     .Lk5(%rip), %ymm13               // k5
    vsubpd      %ymm7, %ymm13, %ymm13            // t235 = k5 - t233
    vfmadd231pd %ymm11, %ymm6, %ymm13            // t236 = t210 * t214 + t235
    vmovapd     %ymm3, 256(%rsp)                 // t234 -> stack
    vmovapd     .Lk6(%rip), %ymm3                // k6
    vsubpd      %ymm2, %ymm3, %ymm3              // t237 = k6 - t220
    vfmadd231pd %ymm4, %ymm6, %ymm3              // t238 = t210 * t212 + t237
    vmovapd     %ymm14, %ymm6                    // t218
    vfmadd231pd %ymm9, %ymm0, %ymm6              // t239 = t199 * t195 + t218
    vsubpd      %ymm6, %ymm14, %ymm14            // t240 = t218 - t239
    vfmadd231pd %ymm9, %ymm0, %ymm14             // t241 = t199 * t195 + t240
    vaddpd      %ymm14, %ymm10, %ymm10           // t242 = t229 + t241
    vmovapd     %ymm15, %ymm14                   // t219
    vfmadd231pd %ymm5, %ymm0, %ymm14             // t243 = t199 * t203 + t219
    vsubpd      %ymm14, %ymm15, %ymm15           // t244 = t219 - t243
    vfmadd231pd %ymm5, %ymm0, %ymm15             // t245 = t199 * t203 + t244
    vaddpd      %ymm15, %ymm1, %ymm1             // t246 = t232 + t245
    vmovapd     %ymm7, %ymm15                    // t233
    vfmadd231pd %ymm8, %ymm0, %ymm15             // t247 = t199 * t204 + t233
    vsubpd      %ymm15, %ymm7, %ymm7             // t248 = t233 - t247
    vfmadd231pd %ymm8, %ymm0, %ymm7              // t249 = t199 * t204 + t248
    vaddpd      %ymm7, %ymm13, %ymm13            // t250 = t236 + t249
    vmovapd     %ymm2, %ymm7                     // t220
    vfmadd231pd %ymm11, %ymm0, %ymm7             // t251 = t199 * t214 + t220
    vsubpd      %ymm7, %ymm2, %ymm2              // t252 = t220 - t251
    vfmadd231pd %ymm11, %ymm0, %ymm2             // t253 = t199 * t214 + t252
    vaddpd      %ymm2, %ymm3, %ymm3              // t254 = t238 + t253
    vmovapd     128(%rsp), %ymm0                 // t216
    vfmadd231pd %ymm4, %ymm12, %ymm0             // t255 = t224 * t212 + t216
    vmovapd     128(%rsp), %ymm2                 // t216
    vsubpd      %ymm0, %ymm2, %ymm2              // t256 = t216 - t255
    vfmadd231pd %ymm4, %ymm12, %ymm2             // t257 = t224 * t212 + t256
    vaddpd      160(%rsp), %ymm2, %ymm2          // t258 = t225 + t257
    vmovapd     224(%rsp), %ymm12                // t209
    vfmadd132pd 96(%rsp), %ymm6, %ymm12          // t259 = t205 * t209 + t239
    vsubpd      %ymm12, %ymm6, %ymm6             // t260 = t239 - t259
    vmovapd     %ymm12, 128(%rsp)                // t259 -> stack
    vmovapd     96(%rsp), %ymm12                 // t205
    vfmadd231pd 224(%rsp), %ymm12, %ymm6         // t261 = t205 * t209 + t260
    vaddpd      %ymm6, %ymm10, %ymm10            // t262 = t242 + t261
    vmovapd     %ymm14, %ymm6                    // t243
    vfmadd231pd %ymm9, %ymm12, %ymm6             // t263 = t205 * t195 + t243
    vsubpd      %ymm6, %ymm14, %ymm14            // t264 = t243 - t263
    vfmadd231pd %ymm9, %ymm12, %ymm14            // t265 = t205 * t195 + t264
    vaddpd      %ymm14, %ymm1, %ymm1             // t266 = t246 + t265
    vmovapd     %ymm15, %ymm14                   // t247
    vfmadd231pd %ymm5, %ymm12, %ymm14            // t267 = t205 * t203 + t247
    vsubpd      %ymm14, %ymm15, %ymm15           // t268 = t247 - t267
    vfmadd231pd %ymm5, %ymm12, %ymm15            // t269 = t205 * t203 + t268
    vaddpd      %ymm15, %ymm13, %ymm13           // t270 = t250 + t269
    vmovapd     %ymm7, %ymm15                    // t251
    vfmadd231pd %ymm8, %ymm12, %ymm15            // t271 = t205 * t204 + t251
    vsubpd      %ymm15, %ymm7, %ymm7             // t272 = t251 - t271
    vfmadd231pd %ymm8, %ymm12, %ymm7             // t273 = t205 * t204 + t272
    vmulpd      .Lk7(%rip), %ymm12, %ymm12       // t274 = t205 * k7
    vaddpd      %ymm7, %ymm3, %ymm3              // t275 = t254 + t273
    vmovapd     %ymm0, %ymm7                     // t255
    vfmadd231pd %ymm11, %ymm12, %ymm7            // t276 = t274 * t214 + t255
    vsubpd      %ymm7, %ymm0, %ymm0              // t277 = t255 - t276
    vfmadd231pd %ymm11, %ymm12, %ymm0            // t278 = t274 * t214 + t277
    vaddpd      %ymm0, %ymm2, %ymm2              // t279 = t258 + t278
    vmovapd     192(%rsp), %ymm0                 // t223
    vfmadd231pd %ymm4, %ymm12, %ymm0             // t280 = t274 * t212 + t223
    vmovapd     %ymm10, 96(%rsp)                 // t262 -> stack
    vmovapd     192(%rsp), %ymm10                // t223
    vsubpd      %ymm0, %ymm10, %ymm10            // t281 = t223 - t280
    vfmadd231pd %ymm4, %ymm12, %ymm10            // t282 = t274 * t212 + t281
    vaddpd      256(%rsp), %ymm10, %ymm10        // t283 = t234 + t282
    vmovapd     224(%rsp), %ymm12                // t209
    vfmadd132pd 64(%rsp), %ymm6, %ymm12          // t284 = t206 * t209 + t263
    vsubpd      %ymm12, %ymm6, %ymm6             // t285 = t263 - t284
    vmovapd     %ymm12, 160(%rsp)                // t284 -> stack
    vmovapd     64(%rsp), %ymm12                 // t206
    vfmadd231pd 224(%rsp), %ymm12, %ymm6         // t286 = t206 * t209 + t285
    vaddpd      %ymm6, %ymm1, %ymm1              // t287 = t266 + t286
    vmovapd     %ymm14, %ymm6                    // t267
    vfmadd231pd %ymm9, %ymm12, %ymm6             // t288 = t206 * t195 + t267
    vsubpd      %ymm6, %ymm14, %ymm14            // t289 = t267 - t288
    vfmadd231pd %ymm9, %ymm12, %ymm14            // t290 = t206 * t195 + t289
    vaddpd      %ymm14, %ymm13, %ymm13           // t291 = t270 + t290
    vmovapd     %ymm15, %ymm14                   // t271
    vfmadd231pd %ymm5, %ymm12, %ymm14            // t292 = t206 * t203 + t271
    vsubpd      %ymm14, %ymm15, %ymm15           // t293 = t271 - t292
    vfmadd231pd %ymm5, %ymm12, %ymm15            // t294 = t206 * t203 + t293
    vaddpd      %ymm15, %ymm3, %ymm3             // t295 = t275 + t294
    vmulpd      .Lk7(%rip), %ymm12, %ymm12       // t296 = t206 * k7
    vmovapd     %ymm7, %ymm15                    // t276
    vfmadd231pd %ymm8, %ymm12, %ymm15            // t297 = t296 * t204 + t276
    vsubpd      %ymm15, %ymm7, %ymm7             // t298 = t276 - t297
    vfmadd231pd %ymm8, %ymm12, %ymm7             // t299 = t296 * t204 + t298
    vaddpd      %ymm7, %ymm2, %ymm2              // t300 = t279 + t299
    vmovapd     %ymm0, %ymm7                     // t280
    vfmadd231pd %ymm11, %ymm12, %ymm7            // t301 = t296 * t214 + t280
    vsubpd      %ymm7, %ymm0, %ymm0              // t302 = t280 - t301
    vfmadd231pd %ymm11, %ymm12, %ymm0            // t303 = t296 * t214 + t302
    vaddpd      %ymm0, %ymm10, %ymm10            // t304 = t283 + t303
    vmovapd     128(%rsp), %ymm0                 // t259
    vfmadd231pd %ymm4, %ymm12, %ymm0             // t305 = t296 * t212 + t259
    vmovapd     %ymm1, 64(%rsp)                  // t287 -> stack
    vmovapd     128(%rsp), %ymm1                 // t259
    vsubpd      %ymm0, %ymm1, %ymm1              // t306 = t259 - t305
    vfmadd231pd %ymm4, %ymm12, %ymm1             // t307 = t296 * t212 + t306
    vaddpd      96(%rsp), %ymm1, %ymm1           // t308 = t262 + t307
    vmovapd     224(%rsp), %ymm12                // t209
    vfmadd132pd 32(%rsp), %ymm6, %ymm12          // t309 = t215 * t209 + t288
    vsubpd      %ymm12, %ymm6, %ymm6             // t310 = t288 - t309
    vmovapd     %ymm12, 96(%rsp)                 // t309 -> stack
    vmovapd     32(%rsp), %ymm12                 // t215
    vfmadd231pd 224(%rsp), %ymm12, %ymm6         // t311 = t215 * t209 + t310
    vaddpd      %ymm6, %ymm13, %ymm13            // t312 = t291 + t311
    vmovapd     %ymm14, %ymm6                    // t292
    vfmadd231pd %ymm9, %ymm12, %ymm6             // t313 = t215 * t195 + t292
    vsubpd      %ymm6, %ymm14, %ymm14            // t314 = t292 - t313
    vfmadd231pd %ymm9, %ymm12, %ymm14            // t315 = t215 * t195 + t314
    vaddpd      %ymm14, %ymm3, %ymm3             // t316 = t295 + t315
    vmulpd      .Lk7(%rip), %ymm12, %ymm12       // t317 = t215 * k7
    vmovapd     %ymm15, %ymm14                   // t297
    vfmadd231pd %ymm5, %ymm12, %ymm14            // t318 = t317 * t203 + t297
    vsubpd      %ymm14, %ymm15, %ymm15           // t319 = t297 - t318
    vfmadd231pd %ymm5, %ymm12, %ymm15            // t320 = t317 * t203 + t319
    vaddpd      %ymm15, %ymm2, %ymm2             // t321 = t300 + t320
    vmovapd     %ymm7, %ymm15                    // t301
    vfmadd231pd %ymm8, %ymm12, %ymm15            // t322 = t317 * t204 + t301
    vsubpd      %ymm15, %ymm7, %ymm7             // t323 = t301 - t322
    vfmadd231pd %ymm8, %ymm12, %ymm7             // t324 = t317 * t204 + t323
    vaddpd      %ymm7, %ymm10, %ymm10            // t325 = t304 + t324
    vmovapd     %ymm0, %ymm7                     // t305
    vfmadd231pd %ymm11, %ymm12, %ymm7            // t326 = t317 * t214 + t305
    vsubpd      %ymm7, %ymm0, %ymm0              // t327 = t305 - t326
    vfmadd231pd %ymm11, %ymm12, %ymm0            // t328 = t317 * t214 + t327
    vaddpd      %ymm0, %ymm1, %ymm1              // t329 = t308 + t328
    vmovapd     160(%rsp), %ymm0                 // t284
    vfmadd231pd %ymm4, %ymm12, %ymm0             // t330 = t317 * t212 + t284
    vmovapd     %ymm13, 32(%rsp)                 // t312 -> stack
    vmovapd     160(%rsp), %ymm13                // t284
    vsubpd      %ymm0, %ymm13, %ymm13            // t331 = t284 - t330
    vfmadd231pd %ymm4, %ymm12, %ymm13            // t332 = t317 * t212 + t331
    vaddpd      64(%rsp), %ymm13, %ymm13         // t333 = t287 + t332
    vmovapd     224(%rsp), %ymm12                // t209
    vfmadd132pd 0(%rsp), %ymm6, %ymm12           // t334 = t213 * t209 + t313
    vsubpd      %ymm12, %ymm6, %ymm6             // t335 = t313 - t334
    vsubpd      .Lk6(%rip), %ymm12, %ymm12       // t336 = t334 - k6
    vmovapd     %ymm4, 64(%rsp)                  // t212 -> stack
    vmovapd     0(%rsp), %ymm4                   // t213
    vfmadd231pd 224(%rsp), %ymm4, %ymm6          // t337 = t213 * t209 + t335
    vaddpd      %ymm6, %ymm3, %ymm3              // t338 = t316 + t337
    vmulpd      .Lk7(%rip), %ymm4, %ymm4         // t339 = t213 * k7
    vmovapd     %ymm14, %ymm6                    // t318
    vfmadd231pd %ymm9, %ymm4, %ymm6              // t340 = t339 * t195 + t318
    vsubpd      %ymm6, %ymm14, %ymm14            // t341 = t318 - t340
    vsubpd      .Lk1(%rip), %ymm6, %ymm6         // t342 = t340 - k1
    vfmadd231pd %ymm9, %ymm4, %ymm14             // t343 = t339 * t195 + t341
    vaddpd      %ymm14, %ymm2, %ymm2             // t344 = t321 + t343
    vmovapd     %ymm15, %ymm9                    // t322
    vfmadd231pd %ymm5, %ymm4, %ymm9              // t345 = t339 * t203 + t322
    vfmadd231pd .Lk7(%rip), %ymm12, %ymm2        // t346 = t336 * k7 + t344
    vsubpd      %ymm9, %ymm15, %ymm15            // t347 = t322 - t345
    vsubpd      .Lk2(%rip), %ymm9, %ymm9         // t348 = t345 - k2
    vfmadd231pd %ymm5, %ymm4, %ymm15             // t349 = t339 * t203 + t347
    vaddpd      %ymm15, %ymm10, %ymm10           // t350 = t325 + t349
    vmovapd     %ymm7, %ymm5                     // t326
    vfmadd231pd %ymm8, %ymm4, %ymm5              // t351 = t339 * t204 + t326
    vaddpd      %ymm6, %ymm10, %ymm10            // t352 = t350 + t342
    vsubpd      %ymm5, %ymm7, %ymm7              // t353 = t326 - t351
    vsubpd      .Lk3(%rip), %ymm5, %ymm5         // t354 = t351 - k3
    vfmadd231pd %ymm8, %ymm4, %ymm7              // t355 = t339 * t204 + t353
    vaddpd      %ymm7, %ymm1, %ymm1              // t356 = t329 + t355
    vmovapd     %ymm0, %ymm6                     // t330
    vfmadd231pd %ymm11, %ymm4, %ymm6             // t357 = t339 * t214 + t330
    vaddpd      %ymm9, %ymm1, %ymm1              // t358 = t356 + t348
    vaddpd      .Lk8(%rip), %ymm2, %ymm7         // t359 = t346 + k8
    vsubpd      %ymm6, %ymm0, %ymm0              // t360 = t330 - t357
    vsubpd      .Lk4(%rip), %ymm6, %ymm6         // t361 = t357 - k4
    vsubpd      .Lk8(%rip), %ymm7, %ymm7         // t362 = t359 - k8
    vfmadd231pd %ymm11, %ymm4, %ymm0             // t363 = t339 * t214 + t360
    vsubpd      %ymm7, %ymm2, %ymm2              // t364 = t346 - t362
    vaddpd      %ymm0, %ymm13, %ymm13            // t365 = t333 + t363
    vmovapd     64(%rsp), %ymm0                  // t212
    vfmadd213pd 96(%rsp), %ymm4, %ymm0           // t366 = t339 * t212 + t309
    vaddpd      %ymm5, %ymm13, %ymm13            // t367 = t365 + t354
    vaddpd      .Lk9(%rip), %ymm10, %ymm5        // t368 = t352 + k9
    vmovapd     96(%rsp), %ymm8                  // t309
    vsubpd      %ymm0, %ymm8, %ymm8              // t369 = t309 - t366
    vsubpd      .Lk5(%rip), %ymm0, %ymm0         // t370 = t366 - k5
    vsubpd      .Lk9(%rip), %ymm5, %ymm5         // t371 = t368 - k9
    vfmadd231pd 64(%rsp), %ymm4, %ymm8           // t372 = t339 * t212 + t369
    vaddpd      %ymm0, %ymm3, %ymm3              // t373 = t338 + t370
    vaddpd      .Lk10(%rip), %ymm1, %ymm0        // t374 = t358 + k10
    vaddpd      .Lk11(%rip), %ymm13, %ymm4       // t375 = t367 + k11
    vsubpd      %ymm5, %ymm10, %ymm10            // t376 = t352 - t371
    vsubpd      .Lk10(%rip), %ymm0, %ymm0        // t377 = t374 - k10
    vaddpd      32(%rsp), %ymm8, %ymm8           // t378 = t312 + t372
    vsubpd      .Lk11(%rip), %ymm4, %ymm4        // t379 = t375 - k11
    vaddpd      .Lk13(%rip), %ymm3, %ymm9        // t380 = t373 + k13
    vaddpd      %ymm7, %ymm10, %ymm10            // t381 = t376 + t362
    vmovapd     %ymm10, 32(%rdi)                 // t381 -> p[1]
    vsubpd      %ymm0, %ymm1, %ymm1              // t382 = t358 - t377
    vaddpd      %ymm6, %ymm8, %ymm8              // t383 = t378 + t361
    vsubpd      %ymm4, %ymm13, %ymm13            // t384 = t367 - t379
    vsubpd      .Lk13(%rip), %ymm9, %ymm9        // t385 = t380 - k13
    vaddpd      %ymm5, %ymm1, %ymm1              // t386 = t382 + t371
    vmovapd     %ymm1, 64(%rdi)                  // t386 -> p[2]
    vaddpd      .Lk12(%rip), %ymm8, %ymm1        // t387 = t383 + k12
    vaddpd      %ymm0, %ymm13, %ymm13            // t388 = t384 + t377
    vmovapd     %ymm13, 96(%rdi)                 // t388 -> p[3]
    vsubpd      %ymm9, %ymm3, %ymm3              // t389 = t373 - t385
    vfmadd231pd .Lk7(%rip), %ymm9, %ymm2         // t390 = t385 * k7 + t364
    vmovapd     %ymm2, 0(%rdi)                   // t390 -> p[0]
    vsubpd      .Lk12(%rip), %ymm1, %ymm1        // t391 = t387 - k12
    vsubpd      %ymm1, %ymm8, %ymm8              // t392 = t383 - t391
    vaddpd      %ymm1, %ymm3, %ymm3              // t393 = t389 + t391
    vmovapd     %ymm3, 160(%rdi)                 // t393 -> p[5]
    vaddpd      %ymm4, %ymm8, %ymm8              // t394 = t392 + t379
    vmovapd     %ymm8, 128(%rdi)                 // t394 -> p[4]
end_routine limbslice_25519_add_point

.macro every_lane value
    .quad \value, \value, \value, \value
.endm

    .section .rodata.cst32, "aM", @progbits, 32
    .p2align 5
.Lk0:
    every_lane 0x0000000000000000
.Lk1:
    every_lane 0x45f8000000000000                // 0x1.8p+96
.Lk2:
    every_lane 0x4898000000000000                // 0x1.8p+138
.Lk3:
    every_lane 0x4b48000000000000                // 0x1.8p+181
.Lk4:
    every_lane 0x4de8000000000000                // 0x1.8p+223
.Lk5:
    every_lane 0x5098000000000000                // 0x1.8p+266
.Lk6:
    every_lane 0x5338000000000000                // 0x1.8p+308
.Lk7:
    every_lane 0x3043000000000000                // 0x1.3p-251
.Lk8:
    every_lane 0x45e8000000000000                // 0x1.8p+95
.Lk9:
    every_lane 0x4888000000000000                // 0x1.8p+137
.Lk10:
    every_lane 0x4b38000000000000                // 0x1.8p+180
.Lk11:
    every_lane 0x4dd8000000000000                // 0x1.8p+222
.Lk12:
    every_lane 0x5088000000000000                // 0x1.8p+265
.Lk13:
    every_lane 0x5328000000000000                // 0x1.8p+307
.Lk14:
    every_lane 0x4000000000000000                // 0x1p+1
.Lk15:
    every_lane 0x3053000000000000                // 0x1.3p-250
.Lk16:
    .quad 0x3ff0000000000000                     // 0x1p+0
    .quad 0xbff0000000000000                     // -0x1p+0
    .quad 0x3ff0000000000000                     // 0x1p+0
    .quad 0xbff0000000000000                     // -0x1p+0
.Lk17:
    .quad 0x3ff0000000000000                     // 0x1p+0
    .quad 0xbff0000000000000                     // -0x1p+0
    .quad 0x3ff0000000000000                     // 0x1p+0
    .quad 0x3ff0000000000000                     // 0x1p+0
.Lk18:
    .quad 0x0000000000000000
    .quad 0x0000000000000000
    .quad 0x3ff0000000000000                     // 0x1p+0
    .quad 0x0000000000000000
.Lk19:
    .quad 0x3ff0000000000000                     // 0x1p+0
    .quad 0xbff0000000000000                     // -0x1p+0
    .quad 0x0000000000000000
    .quad 0x3ff0000000000000                     // 0x1p+0
.Lk20:
    .quad 0x0000000000000000
    .quad 0x0000000000000000
    .quad 0xbff0000000000000                     // -0x1p+0
    .quad 0xbff0000000000000                     // -0x1p+0
.Lk21:
    .quad 0x3ff0000000000000                     // 0x1p+0
    .quad 0xbff0000000000000                     // -0x1p+0
    .quad 0x0000000000000000
    .quad 0x0000000000000000

    .section .note.GNU-stack, "", @progbits
