"""The Kemps app. Its modules are private: see docs/api.md for what is promised."""
