add_layer(render PUBLIC scene model gl)
