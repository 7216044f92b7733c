# Generated from src/config by `npm run generate`.
name: tfseal review
description: Say who must still review a pull request, in its comment and the status tfseal/review
inputs:
  token:
    description: The token for the GitHub API.
    default: ${{ github.token }}
  teams-token:
    description: A token that may read the organisation's members, if `reviews` names a team. The job's own token cannot.
  config:
    description: 'The config file. Default: `tfseal.yml`, if there is one.'
  pr-number:
    description: 'The pull request to comment on. Default: that of the event or the commit.'
outputs:
  state:
    description: 'The state of `tfseal/review`: `success`, `pending` or `failure`. Empty if none was set.'
  failure-reason:
    description: The failure code. Empty on success.
  report-path:
    description: The path of the JSON report.
runs:
  using: node24
  main: ../dist/review.js
  post: ../dist/post.js
