"""Learning the model's weights from self-play. The service never imports this."""
