gl_context_dep = declare_dependency(
  dependencies: render_dep,
  link_with: static_library('gl_context', 'gl_context.c', dependencies: [render_dep, test_dep]),
)
