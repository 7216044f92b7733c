rules:
  unpinned-uses:
    config:
      # The examples use tags to stay readable, and CI holds no secret and only reads.
      # docs/security.md tells users to pin their own workflows by commit.
      policies:
        '*': ref-pin
