gl_context_dep = declare_dependency(
  dependencies: render_dep,
  link_with: static_library('gl_context', 'gl_context.c', dependencies: [render_dep, test_dep]),
)

stage_uses = [gl_context_dep, core_test_dep]
stage = static_library('stage', 'stage.c', dependencies: stage_uses)
foreach name : ['fonts', 'globe', 'image', 'map', 'painter', 'space']
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: stage_uses, link_with: stage)
  test(name, program, suite: 'render', timeout: 120)
endforeach
