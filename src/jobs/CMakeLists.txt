add_layer(jobs PUBLIC render media speech captions PRIVATE head face)
