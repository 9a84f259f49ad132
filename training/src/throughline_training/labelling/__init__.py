"""From text to labelled documents."""
