"""The benchmark: the built firmware and a baseline, timed on the emulated chip."""
